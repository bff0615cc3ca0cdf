package dev.boxwood.builder.internal.mesh;

/** Geometry cannot be baked. A file's reader adds the path, and turns a vertex into its line. */
public final class GeometryException extends IllegalArgumentException {
  /** The vertex at fault, counted from 0, or -1. */
  public final int vertex;

  /** The source's line at fault, counted from 1, or 0. */
  public final long line;

  /** What is wrong with the vertex, or else with the mesh. */
  public final String fault;

  public GeometryException(String fault) {
    this(-1, 0, fault);
  }

  private GeometryException(int vertex, long line, String fault) {
    super(vertex < 0 ? fault : "vertex " + vertex + " " + fault);
    this.vertex = vertex;
    this.line = line;
    this.fault = fault;
  }

  public static GeometryException atLine(long line, String fault) {
    return new GeometryException(-1, line, fault);
  }

  static GeometryException atVertex(int vertex, String fault) {
    return new GeometryException(vertex, 0, fault);
  }
}
