package dev.boxwood.builder.internal.mesh;

import dev.boxwood.builder.internal.mesh.Batch.Span;
import dev.boxwood.runtime.internal.parallel.Parallel;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Turns faces into triangles with their normals and texture coordinates, a batch at a time. */
final class MeshAssembler {
  private static final int[] WHOLE_FACE = {0, 1, 2};

  /** Very many batches are small ones, and share a task. */
  private static final int MAX_TASKS = 1 << 12;

  final Draft draft;
  final int[] indices;
  final int @Nullable [] faces;
  final AttributeTable normals;
  final AttributeTable texcoords;

  private final AtomicInteger tangledFaces = new AtomicInteger();

  MeshAssembler(Draft draft) {
    this.draft = draft;
    indices = new int[3 * draft.triangles];
    boolean allTriangles = draft.triangles == draft.faces && draft.shortFaces == 0;
    faces = allTriangles ? null : new int[draft.triangles];
    normals = AttributeTable.normals(draft);
    texcoords = AttributeTable.texcoords(draft);
  }

  /** Throws {@link GeometryException} for the first face or vertex that is broken. */
  MeshData assemble() {
    int batches = draft.batches.size();
    @Nullable GeometryException[] faults = new GeometryException[Math.min(batches, MAX_TASKS)];
    Parallel.forBlocks(
        batches,
        batches / MAX_TASKS + 1,
        (task, from, to) -> {
          try {
            addBatches(from, to);
          } catch (GeometryException e) {
            faults[task] = e;
          }
        });
    for (GeometryException fault : faults) {
      if (fault != null) {
        throw fault;
      }
    }
    // A huge mesh's corners should not stay in memory beside its triangles.
    draft.batches.clear();
    warn();
    return new MeshData(this);
  }

  private void warn() {
    if (draft.shortFaces > 0) {
      draft.warnings.add(
          "skipped " + Counts.of(draft.shortFaces, "face") + " with fewer than 3 corners");
    }
    normals.warn(draft.warnings);
    texcoords.warn(draft.warnings);
    if (tangledFaces.get() > 0) {
      draft.warnings.add(
          "triangles may overlap or reach outside in "
              + Counts.of(tangledFaces.get(), "face")
              + " whose outline crosses itself");
    }
  }

  private void addBatches(int from, int to) {
    Triangulator triangulator = new Triangulator(draft.points);
    for (Batch batch : draft.batches.subList(from, to)) {
      int[] vertices = vertices(batch);
      boolean bare = normals.numbers(batch).length == 0 && texcoords.numbers(batch).length == 0;
      if (faces == null && bare) {
        System.arraycopy(vertices, 0, indices, 3 * batch.firstTriangle(), vertices.length);
      } else {
        addFaces(batch, vertices, triangulator);
      }
    }
    tangledFaces.addAndGet(triangulator.tangledFaces());
  }

  private void addFaces(Batch batch, int[] vertices, Triangulator triangulator) {
    int triangle = batch.firstTriangle();
    for (int face = 0, first = 0; face < batch.faceCount(); first += batch.size(face++)) {
      int corners = batch.size(face);
      if (corners < 3) {
        continue;
      }
      int[] order = corners == 3 ? WHOLE_FACE : triangulator.split(vertices, first, corners);
      for (int i = 0; i < 3 * (corners - 2); i++) {
        indices[3 * triangle + i] = vertices[first + order[i]];
      }
      normals.addFace(batch, first, corners, order, triangle);
      texcoords.addFace(batch, first, corners, order, triangle);
      if (faces != null) {
        Arrays.fill(faces, triangle, triangle + corners - 2, batch.firstFace() + face);
      }
      triangle += corners - 2;
    }
  }

  /** Returns each corner's vertex, counted through the whole mesh. */
  private static int[] vertices(Batch batch) {
    Span span = batch.piece().vertices();
    int[] own = batch.vertices();
    int signs = 0;
    for (int vertex : own) {
      signs |= vertex | (span.count - 1 - vertex);
    }
    for (int face = 0, corner = 0; signs < 0 && corner < own.length; face++) {
      for (int end = corner + batch.size(face); corner < end; corner++) {
        if (own[corner] < 0 || own[corner] >= span.count) {
          throw GeometryException.missingVertex(batch.firstFace() + face, own[corner], span.count);
        }
      }
    }
    if (span.first == 0) {
      return own;
    }
    int[] shifted = new int[own.length];
    Arrays.setAll(shifted, corner -> span.first + own[corner]);
    return shifted;
  }
}
