package dev.boxwood.builder.internal.mesh;

/** Geometry cannot be baked. A file's reader turns the vertex at fault into a line. */
public final class GeometryException extends IllegalArgumentException {
  /** The vertex at fault, counted from 0, or -1. */
  public final int vertex;

  /** What is wrong with the vertex, or else with the mesh. */
  public final String fault;

  public GeometryException(String fault) {
    super(fault);
    this.vertex = -1;
    this.fault = fault;
  }

  GeometryException(int vertex, String fault) {
    super("vertex " + vertex + " " + fault);
    this.vertex = vertex;
    this.fault = fault;
  }
}
