package dev.boxwood.builder.internal.mesh;

/** Faces as the number of corners of each, and what each corner names. */
public final class Polygons {
  /** Stands for no normal or no texture coordinate. */
  public static final int ABSENT = -1;

  public final int[] sizes;
  public final int[] vertices;

  /** Empty if no corner has one, and so for the texture coordinates. */
  public final int[] normals;

  public final int[] texcoords;

  public Polygons(int[] sizes, int[] vertices, int[] normals, int[] texcoords) {
    this.sizes = sizes;
    this.vertices = vertices;
    this.normals = normals;
    this.texcoords = texcoords;
  }
}
