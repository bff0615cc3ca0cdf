package dev.boxwood.gltf.internal.scene;

import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.gltf.internal.file.Accessor;
import dev.boxwood.gltf.internal.file.Json;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.BitSet;

/** Adds copies of primitives to the mesh: morphed, skinned and transformed, in doubles. */
final class Copier {
  /** A primitive as one node has it. */
  record Posed(Geometry geometry, Morphs positions, Morphs normals, Skin skin) {}

  private static final int BATCH = 1 << 10;

  private final MeshBuilder mesh;
  private final double[] positions = new double[3 * BATCH];
  private final float[] normals = new float[3 * BATCH];
  private final float[] texcoords = new float[2 * BATCH];
  private final double[] source = new double[3];
  private final double[] result = new double[3];
  private final BitSet notFinite = new BitSet();

  /** The transform of the last vertex, and what follows from it. */
  private Affine transform = Affine.IDENTITY;

  private Affine forNormals = Affine.IDENTITY;
  private boolean mirrors;

  Copier(MeshBuilder mesh) {
    this.mesh = mesh;
  }

  void copy(Posed posed, Affine placed, Json node) {
    Geometry geometry = posed.geometry();
    Surface surface = geometry.surface;
    mesh.nextPiece().doubleSided(surface != null && surface.doubleSided());
    if (surface == null) {
      mesh.material("");
    } else {
      mesh.material(surface.material());
    }
    notFinite.clear();
    long mirrored = 0;
    for (int first = 0; first < geometry.vertices(); first += BATCH) {
      int count = Math.min(BATCH, geometry.vertices() - first);
      for (int i = 0; i < count; i++) {
        int row = geometry.row(first + i);
        use(posed.skin().transform(row, placed));
        mirrored += mirrors ? 1 : 0;
        if (!place(posed, row, i)) {
          notFinite.set(first + i);
        }
      }
      flush(geometry, count);
    }
    refuseIfUsed(geometry, node);
    mesh.triangles(
        2 * mirrored > geometry.vertices() ? reversed(geometry.corners) : geometry.corners);
  }

  @SuppressWarnings("ReferenceEquality") // An equal one only costs the sums again.
  private void use(Affine next) {
    if (next != transform) {
      transform = next;
      forNormals = next.forNormals();
      mirrors = next.determinant() < 0;
    }
  }

  /** Fills in one vertex of the batch, and returns whether its position is finite. */
  private boolean place(Posed posed, int row, int vertex) {
    Geometry geometry = posed.geometry();
    geometry.primitive.positions.get(row, source);
    posed.positions().apply(row, source);
    int at = 3 * vertex;
    transform.point(source, positions, at);
    if (geometry.normals != null) {
      geometry.normals.get(row, source);
      posed.normals().apply(row, source);
      forNormals.point(source, result, 0);
      double length =
          Math.sqrt(result[0] * result[0] + result[1] * result[1] + result[2] * result[2]);
      for (int axis = 0; axis < 3; axis++) {
        normals[at + axis] = (float) (result[axis] / length);
      }
    }
    Accessor uv = geometry.texcoords;
    if (uv != null) {
      source[0] = uv.get(row, 0);
      source[1] = uv.get(row, 1);
      source[2] = 0;
      geometry.mapping().transform().point(source, result, 0);
      texcoords[2 * vertex] = (float) result[0];
      texcoords[2 * vertex + 1] = (float) result[1];
    }
    return Double.isFinite(positions[at] + positions[at + 1] + positions[at + 2]);
  }

  private void flush(Geometry geometry, int count) {
    mesh.positions(DoubleBuffer.wrap(positions, 0, 3 * count), 3);
    if (geometry.normals != null) {
      mesh.normals(FloatBuffer.wrap(normals, 0, 3 * count), 3);
    }
    if (geometry.texcoords != null) {
      mesh.texcoords(FloatBuffer.wrap(texcoords, 0, 2 * count), 2);
    }
  }

  private void refuseIfUsed(Geometry geometry, Json node) {
    for (int corner = 0; !notFinite.isEmpty() && corner < geometry.corners.length; corner++) {
      if (notFinite.get(geometry.corners[corner])) {
        int row = geometry.row(geometry.corners[corner]);
        throw geometry.primitive.json.fault(
            "uses vertex " + row + ", which is not 3 finite numbers in " + node.path());
      }
    }
  }

  /** Swaps the last two corners of each triangle, which keeps a mirrored one's front. */
  private static int[] reversed(int[] corners) {
    int[] reversed = corners.clone();
    for (int at = 0; at < corners.length; at += 3) {
      reversed[at + 1] = corners[at + 2];
      reversed[at + 2] = corners[at + 1];
    }
    return reversed;
  }
}
