package dev.boxwood.builder.internal.mesh;

/** Geometry cannot be baked. A file's reader adds the path, and finds a face's or vertex's line. */
public final class GeometryException extends IllegalArgumentException {
  /** The face that names a missing vertex, counted from 0, or -1. */
  public final int face;

  /** That missing vertex, or the vertex at fault, counted from 0. Otherwise -1. */
  public final int vertex;

  /** The source's line at fault, counted from 1, or 0. */
  public final long line;

  /** The message without its subject, where that is a face or a vertex. */
  public final String fault;

  public GeometryException(String fault) {
    this(-1, -1, 0, "", fault);
  }

  private GeometryException(int face, int vertex, long line, String subject, String fault) {
    super(subject + fault);
    this.face = face;
    this.vertex = vertex;
    this.line = line;
    this.fault = fault;
  }

  public static GeometryException atLine(long line, String fault) {
    return new GeometryException(-1, -1, line, "", fault);
  }

  static GeometryException atVertex(int vertex, String fault) {
    return new GeometryException(-1, vertex, 0, "vertex " + vertex + " ", fault);
  }

  static GeometryException missingVertex(int face, int vertex, int vertices) {
    String fault = "names vertex " + vertex + ", but there are " + vertices + ", counted from 0";
    return new GeometryException(face, vertex, 0, "face " + face + " ", fault);
  }
}
