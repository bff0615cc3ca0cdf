package dev.boxwood.runtime;

/**
 * A material in the terms of MTL, with defaults for what its source left out. Those of other
 * formats are converted to these.
 *
 * @param name as in {@code usemtl}
 * @param diffuse {@code Kd}
 * @param specular {@code Ks}
 * @param emission {@code Ke}
 * @param transmission {@code Tf}
 * @param shininess {@code Ns}
 * @param opacity {@code d}
 * @param refractiveIndex {@code Ni}
 * @param illumination {@code illum}
 * @param diffuseTexture the file named by {@code map_Kd}, or an empty string
 */
public record Material(
    String name,
    Color diffuse,
    Color specular,
    Color emission,
    Color transmission,
    float shininess,
    float opacity,
    float refractiveIndex,
    int illumination,
    String diffuseTexture) {}
