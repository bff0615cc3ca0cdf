package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.exposure.Directions;
import dev.boxwood.runtime.internal.exposure.Viewpoints;
import dev.boxwood.runtime.internal.parallel.Parallel;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjIntConsumer;

/**
 * Sums, for points or faces, the weights of the directions in which they see no surface: hours of
 * sun, sky view or ambient occlusion. It makes its own rays, in the order that traces fastest.
 *
 * <pre>{@code
 * double[] suns = {0, 1, 0, 1.5, 1, 1, 0, 0.5}; // dx, dy, dz and hours
 * new Exposure(bvh.newQuery().threads(8), suns, 4).points(xyz, hours);
 * }</pre>
 *
 * <p>Each call follows the culling, mask, filter and threads that the query then has, and throws as
 * the query does. A filter gets the place of the answer as its ray. No answer depends on the
 * threads, or on what else is in the call. This object belongs to one thread at a time.
 */
public final class Exposure {
  /** Items that are put in order together. More would make no tighter groups worth having. */
  private static final int CHUNK = 1 << 16;

  /** Items that a thread places in one go. */
  private static final int PIECE = 256;

  /** So that a few points with many directions still keep every thread busy. */
  private static final int JOBS_A_THREAD = 4;

  /** Sets the viewpoints of one item of a chunk. */
  private interface Placer {
    void place(Viewer viewer, int place);
  }

  /** The points or faces of a call. */
  private interface Source {
    Placer chunk(int from, int count);
  }

  private final Query query;
  private final Directions directions;
  private final Viewpoints viewpoints = new Viewpoints();
  private final List<Viewer> viewers = new ArrayList<>();

  /**
   * Takes a query on what casts the shadows, and copies the directions.
   *
   * @param directions rows of {@code dx, dy, dz}, of any length, that point at the sun or the sky
   * @param columns 3 for a weight of 1 each, or 4 if each row ends with its weight
   * @throws IllegalArgumentException unless there are whole rows of 3 or 4 finite values, and none
   *     has a direction of zero
   */
  public Exposure(Query query, double[] directions, int columns) {
    this.query = Objects.requireNonNull(query);
    this.directions = new Directions(directions, columns);
  }

  /** As {@link #points(Points, double[])}, for an array with rows of x, y, z. */
  public void points(double[] xyz, double[] exposures) {
    points(Points.of(DoubleBuffer.wrap(xyz)), exposures);
  }

  /**
   * Sets {@code exposures[i]} to the exposure of point i, or to NaN if that point is not finite.
   *
   * <p>A point on a surface, to within four millionths of its mesh's extent, looks out from the
   * front: the surface blocks the directions behind it, and no others. Where two faces lie back to
   * back, it takes the more exposed side.
   *
   * @throws IndexOutOfBoundsException if the array is too short
   */
  public void points(Points points, double[] exposures) {
    answer(points.size(), exposures, (from, count) -> placer(points.rows.slice(from, count)));
  }

  /** Copies the rows first, as they may be confined to this thread. */
  private Placer placer(Rows rows) {
    double[] xyz = new double[3 * rows.size()];
    for (int i = 0; i < xyz.length; i++) {
      xyz[i] = rows.get(i / 3, i % 3);
    }
    return (viewer, at) ->
        viewer.footing.place(xyz[3 * at], xyz[3 * at + 1], xyz[3 * at + 2], viewpoints, at);
  }

  /**
   * Sets {@code exposures[i]} to the exposure of the centre of face {@code first + i}, on its
   * front, or to NaN for a face with no area. A face whose centre lies outside it takes that of its
   * largest triangle. The first call on a mesh costs what {@link Bvh#triangle} says.
   *
   * @param mesh has the faces; it need not be what the query looks at
   * @throws IndexOutOfBoundsException if the mesh has too few faces, or the array is too short
   */
  public void faces(Bvh mesh, int first, int count, double[] exposures) {
    faces(new FaceCentres(mesh, mesh::triangle), first, count, exposures);
  }

  /** As {@link #faces(Bvh, int, int, double[])}, for faces where one instance places them. */
  public void faces(Scene scene, int instance, int first, int count, double[] exposures) {
    FaceCentres centres =
        new FaceCentres(
            scene.bvh(instance), (triangle, hit) -> scene.triangle(instance, triangle, hit));
    faces(centres, first, count, exposures);
  }

  private void faces(FaceCentres centres, int first, int count, double[] exposures) {
    Objects.checkFromIndexSize(first, count, centres.faces);
    answer(
        count,
        exposures,
        (from, _) ->
            (viewer, at) -> {
              if (centres.find(first + from + at, viewer.hit)) {
                viewer.footing.placeOnFront(viewer.hit, viewpoints, at);
              }
            });
  }

  private void answer(int size, double[] exposures, Source source) {
    Objects.checkFromIndexSize(0, size, exposures.length);
    // The query counts as running, so that its scene cannot change between two batches.
    query.worker.pass.enter();
    try {
      for (int from = 0, count; from < size; from += count) {
        count = Math.min(CHUNK, size - from);
        answerChunk(source.chunk(from, count), from, count, exposures);
      }
    } finally {
      query.worker.pass.leave();
    }
  }

  private void answerChunk(Placer placer, int from, int count, double[] exposures) {
    viewpoints.clear(count);
    share(
        Math.ceilDiv(count, PIECE),
        from,
        (viewer, piece) -> {
          for (int at = piece * PIECE; at < Math.min(count, (piece + 1) * PIECE); at++) {
            placer.place(viewer, at);
          }
        });
    int[] order = viewpoints.order();
    int size =
        Math.clamp(
            Math.ceilDiv(order.length, (long) JOBS_A_THREAD * query.crew.threads),
            1,
            Viewer.groupSize(query, directions));
    share(
        Math.ceilDiv(order.length, size),
        from,
        (viewer, group) -> {
          int first = group * size;
          int end = Math.min(order.length, first + size);
          viewer.look(viewpoints, Arrays.copyOfRange(order, first, end));
        });
    for (int at = 0; at < count; at++) {
      exposures[from + at] = viewpoints.exposure(at);
    }
  }

  private void share(int jobs, int firstAnswer, ObjIntConsumer<Viewer> work) {
    int threads = Math.min(jobs, query.crew.threads);
    while (viewers.size() < threads) {
      viewers.add(new Viewer(query.geometry, directions));
    }
    Parallel.forJobs(
        threads,
        jobs,
        thread -> {
          Viewer viewer = viewers.get(thread);
          viewer.follow(query, firstAnswer);
          return job -> {
            viewer.pass.enterToHelp();
            try {
              work.accept(viewer, job);
            } finally {
              viewer.pass.leave();
            }
          };
        });
  }
}
