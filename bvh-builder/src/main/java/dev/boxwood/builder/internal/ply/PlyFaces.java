package dev.boxwood.builder.internal.ply;

import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.mesh.IntList;
import dev.boxwood.builder.internal.mesh.Limits;
import dev.boxwood.builder.internal.mesh.Polygons;
import dev.boxwood.builder.internal.source.FaceList;
import dev.boxwood.builder.internal.source.SyntaxException;

/** Takes polygons from a face element, or triangles from a tristrips element. */
final class PlyFaces implements RowSink {
  private static final int END_OF_STRIP = -1;

  private final Element element;
  private final MeshBuilder mesh;
  private final int vertexCount;
  private final boolean hasNormals;
  private final boolean strips;
  private final int vertexList;
  private final int texcoordList;
  private final FaceList faces = new FaceList();

  /** The bits of this face's u and v values. */
  private final IntList cornerTexcoords = new IntList();

  private final int[] triangles = new int[3 * BATCH];
  private int texcoords;
  private int stripLength;
  private int older;
  private int newer;

  PlyFaces(Element element, int vertexCount, PlyVertices vertices, MeshBuilder mesh) {
    this.element = element;
    this.mesh = mesh;
    this.vertexCount = vertexCount;
    hasNormals = vertices.hasNormals();
    strips = element.name().equals("tristrips");
    vertexList = element.find(true, "vertex_indices", "vertex_index");
    texcoordList = texcoordList(element);
    if (vertexList < 0) {
      throw GeometryException.atLine(element.line(), "the faces have no list vertex_indices");
    }
    if (element.count() > Limits.TRIANGLES) {
      throw GeometryException.atLine(element.line(), Limits.exceeded(Limits.TRIANGLES, "faces"));
    }
  }

  /** Returns the place of the list with u and v for each corner, as MeshLab writes it, or -1. */
  static int texcoordList(Element element) {
    return element.name().equals("face") ? element.find(true, "texcoord") : -1;
  }

  static String spelled(double value) {
    return Double.isNaN(value)
        ? "not a number"
        : value == (long) value ? Long.toString((long) value) : Double.toString(value);
  }

  @Override
  public void listItem(int place, double value) throws SyntaxException {
    if (place == vertexList && strips) {
      continueStrip(value);
    } else if (place == vertexList) {
      checkCorners(faces.corners());
      faces.vertices.add(vertex(value));
    } else if (place == texcoordList) {
      checkCorners(cornerTexcoords.size() / 2);
      cornerTexcoords.add(Float.floatToRawIntBits((float) value));
    }
  }

  @Override
  public void endRow(double[] numbers) {
    stripLength = 0;
    if (texcoordList >= 0) {
      addTexcoords();
    }
    if (!strips) {
      endFace();
    }
  }

  @Override
  public int takeRows(Rows rows, long most) {
    int wanted = strips ? 0 : (int) Math.min(most, BATCH);
    int count = rows.nextTriangles(element, vertexList, vertexCount, triangles, wanted);
    for (int corner = 0; corner < 3 * count; corner += 3) {
      addTriangle(triangles[corner], triangles[corner + 1], triangles[corner + 2]);
    }
    return count;
  }

  @Override
  public void flush() {
    Polygons batch = faces.drain();
    if (texcoordList < 0) {
      mesh.polygons(batch.sizes, batch.vertices);
    } else {
      int[] normals = hasNormals ? batch.vertices : new int[0];
      mesh.polygons(batch.sizes, batch.vertices, normals, batch.texcoords);
    }
  }

  private void continueStrip(double value) throws SyntaxException {
    if (value == END_OF_STRIP) {
      stripLength = 0;
      return;
    }
    int vertex = vertex(value);
    if (++stripLength >= 3) {
      // Every second triangle runs the other way round.
      boolean even = stripLength % 2 == 1;
      addTriangle(even ? older : newer, even ? newer : older, vertex);
    }
    older = newer;
    newer = vertex;
  }

  private void addTexcoords() {
    int corners = faces.corners();
    if (cornerTexcoords.size() == 0) {
      for (int corner = 0; corner < corners; corner++) {
        faces.texcoords.add(Polygons.ABSENT);
      }
      return;
    }
    // A list of the wrong length counts as damaged.
    boolean fits = cornerTexcoords.size() == 2 * corners;
    float[] uv = new float[2 * corners];
    for (int i = 0; i < uv.length; i++) {
      uv[i] = fits ? Float.intBitsToFloat(cornerTexcoords.get(i)) : Float.NaN;
    }
    mesh.texcoords(uv);
    for (int corner = 0; corner < corners; corner++) {
      faces.texcoords.add(texcoords++);
    }
    cornerTexcoords.clear();
  }

  private void addTriangle(int a, int b, int c) {
    faces.vertices.add(a);
    faces.vertices.add(b);
    faces.vertices.add(c);
    endFace();
  }

  private void endFace() {
    faces.endFace();
    if (faces.faces() == BATCH) {
      flush();
    }
  }

  private int vertex(double value) throws SyntaxException {
    int vertex = (int) value;
    if (vertex != value || vertex < 0 || vertex >= vertexCount) {
      throw new SyntaxException(
          "a corner is " + spelled(value) + ", but the vertices are 0 to " + (vertexCount - 1));
    }
    return vertex;
  }

  private static void checkCorners(int corners) throws SyntaxException {
    if (corners == Limits.FACE_CORNERS) {
      throw new SyntaxException(Limits.exceeded(Limits.FACE_CORNERS, "corners in a face"));
    }
  }
}
