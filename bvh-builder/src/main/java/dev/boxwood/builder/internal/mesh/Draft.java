package dev.boxwood.builder.internal.mesh;

import dev.boxwood.builder.internal.mesh.Batch.Piece;
import dev.boxwood.builder.internal.mesh.Batch.Span;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What a mesh's builder has been given so far. It copies faces, and keeps within the limits. */
public final class Draft {
  private static final int BATCH_CORNERS = 3 << 14;
  private static final int[] NONE = {};

  public final Parts parts = new Parts();
  public final List<String> warnings = new ArrayList<>();

  final Points points = new Points();
  final List<float[]> normals = new ArrayList<>();
  final List<float[]> texcoords = new ArrayList<>();
  final List<Batch> batches = new ArrayList<>();
  int faces;
  int triangles;
  int shortFaces;

  private Piece piece = new Piece(new Span(0), new Span(0), new Span(0));

  public void addPoints(int count, int stride, IntToDoubleFunction values) {
    Pool.checkStopped();
    piece.vertices().grow(count, "vertices");
    points.append(count, stride, values);
  }

  /** Keeps the array. */
  public void addNormals(float[] xyz) {
    piece.normals().grow(xyz.length / 3, "normals");
    normals.add(xyz);
  }

  /** Keeps the array. */
  public void addTexcoords(float[] uv) {
    piece.texcoords().grow(uv.length / 2, "texture coordinates");
    texcoords.add(uv);
  }

  public void nextPiece() {
    piece = new Piece(piece.vertices().next(), piece.normals().next(), piece.texcoords().next());
  }

  public void addTriangles(IntBuffer vertices) {
    int corners = vertices.remaining();
    if (corners % 3 != 0) {
      throw new GeometryException(corners + " indices are not three for each triangle");
    }
    checkRoom(corners / 3, corners / 3);
    for (int from = 0; from < corners; from += BATCH_CORNERS) {
      int[] copy = new int[Math.min(BATCH_CORNERS, corners - from)];
      vertices.get(vertices.position() + from, copy);
      add(new Batch(piece, faces, triangles, null, copy, null, null), copy.length / 3);
    }
  }

  /** With {@code byVertex}, each corner has the attributes of its vertex's number. */
  public void addPolygons(Polygons polygons, boolean byVertex) {
    check(polygons);
    int[] sizes = polygons.sizes;
    for (int face = 0, corner = 0; face < sizes.length; ) {
      int firstFace = face;
      int from = corner;
      int made = 0;
      boolean allTriangles = true;
      for (; face < sizes.length && corner - from < BATCH_CORNERS; corner += sizes[face++]) {
        made += Math.max(0, sizes[face] - 2);
        shortFaces += sizes[face] < 3 ? 1 : 0;
        allTriangles &= sizes[face] == 3;
      }
      add(
          new Batch(
              piece,
              faces,
              triangles,
              allTriangles ? null : Arrays.copyOfRange(sizes, firstFace, face),
              Arrays.copyOfRange(polygons.vertices, from, corner),
              attribute(polygons.normals, byVertex, from, corner),
              attribute(polygons.texcoords, byVertex, from, corner)),
          made);
    }
  }

  /** Works in the caller's fork-join pool. */
  public MeshData finish() {
    return new MeshAssembler(this).assemble();
  }

  private void add(Batch batch, int made) {
    Pool.checkStopped();
    parts.cover(triangles, triangles + made);
    batches.add(batch);
    faces += batch.faceCount();
    triangles += made;
  }

  private void check(Polygons polygons) {
    long corners = 0;
    long made = 0;
    for (int size : polygons.sizes) {
      if (size < 0 || size > Limits.FACE_CORNERS) {
        throw new GeometryException(
            size < 0
                ? "a face cannot have " + size + " corners"
                : Limits.exceeded(Limits.FACE_CORNERS, "corners in a face"));
      }
      corners += size;
      made += Math.max(0, size - 2);
    }
    checkRoom(polygons.sizes.length, made);
    checkLength(polygons.vertices, corners, false);
    checkLength(polygons.normals, corners, true);
    checkLength(polygons.texcoords, corners, true);
  }

  private static void checkLength(int[] numbers, long corners, boolean optional) {
    if (numbers.length != corners && !(optional && numbers.length == 0)) {
      throw new GeometryException(
          numbers.length + " indices are not one for each of the faces' " + corners + " corners");
    }
  }

  private void checkRoom(int moreFaces, long moreTriangles) {
    Limits.sum(triangles, moreTriangles, Limits.TRIANGLES, "triangles");
    Limits.sum(faces, moreFaces, Limits.TRIANGLES, "faces");
  }

  private static int @Nullable [] attribute(int[] numbers, boolean byVertex, int from, int to) {
    return byVertex ? null : numbers.length == 0 ? NONE : Arrays.copyOfRange(numbers, from, to);
  }
}
