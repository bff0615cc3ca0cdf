package dev.boxwood.builder;

import java.util.List;

/**
 * What a bake wrote.
 *
 * @param triangles the mesh's triangles, those with no area included
 * @param fileBytes the length of the file
 * @param warnings the mesh's {@linkplain Mesh#warnings warnings}
 */
public record BakeResult(int triangles, long fileBytes, List<String> warnings) {}
