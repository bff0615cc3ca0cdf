package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.exposure.Directions;
import dev.boxwood.runtime.internal.exposure.FanWalk;
import dev.boxwood.runtime.internal.exposure.Viewpoints;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.LoneMesh;
import org.jspecify.annotations.Nullable;

/** One thread's share of an {@link Exposure}: finds what viewpoints see, by fans or by rays. */
final class Viewer {
  /** Viewpoints that share the part of the tree that a fan reaches. */
  private static final int FAN_GROUP = 256;

  private static final int PACKET = 64;

  /** The rays and their answers stay in a core's cache. */
  private static final int BATCH = 1024;

  /** Held for a whole job, so that a close waits for the call and turns no part of it away. */
  final Gate.Pass pass;

  final Footing footing;
  final Hit hit = new Hit();

  private final Query query;
  private final Directions directions;
  private @Nullable FanWalk fans;

  private final double[] lines = new double[6 * BATCH];
  private final Rays rays = Rays.of(lines, 6);
  private final boolean[] blocked = new boolean[BATCH];

  // For each ray.
  private final int[] owners = new int[BATCH];
  private final double[] weights = new double[BATCH];

  private int count;

  Viewer(Geometry geometry, Directions directions) {
    this.directions = directions;
    pass = geometry.gate.newPass();
    query = new Query(geometry);
    footing = new Footing(query, geometry);
  }

  /** Returns how many viewpoints best look together. */
  static int groupSize(Query query, Directions directions) {
    // Where the directions lie close together, a packet is tighter with four of them than with one.
    return takesFans(query, directions) ? FAN_GROUP : directions.areDense() ? PACKET / 4 : PACKET;
  }

  private static boolean takesFans(Query query, Directions directions) {
    return directions.areDense()
        && query.geometry instanceof LoneMesh
        && query.geometry.tree.remainders == null
        && query.worker.tracer.search.cull == Cull.NONE
        && query.worker.callbacks.filter == null;
  }

  /** Takes over the settings of a query, for a chunk whose answers start at a place. */
  void follow(Query model, int firstAnswer) {
    HitFilter filter = model.worker.callbacks.filter;
    query.worker.follow(model.worker);
    query.filter(
        filter == null
            ? null
            : (ray, hit) -> filter.accept(firstAnswer + Viewpoints.place(owners[ray]), hit));
    footing.frontsBlock = model.worker.tracer.search.cull != Cull.FRONT && filter == null;
  }

  /** Sets the sums of some rows. Each adds its weights in the order of the directions. */
  void look(Viewpoints viewpoints, int[] group) {
    double[] rows = viewpoints.rows;
    for (int row : group) {
      rows[row * Viewpoints.COLUMNS + Viewpoints.SUM] = 0;
    }
    if (!takesFans(query, directions)) {
      lookByRays(rows, group);
      return;
    }
    if (fans == null) {
      fans = new FanWalk(query.geometry.placement(0), directions);
    }
    fans.look(rows, group, query.worker.tracer.search.screen);
  }

  private void lookByRays(double[] rows, int[] group) {
    count = 0;
    for (int direction = 0; direction < directions.count; direction++) {
      if (count + group.length > BATCH) {
        trace(rows);
      }
      double dx = directions.xyz[3 * direction];
      double dy = directions.xyz[3 * direction + 1];
      double dz = directions.xyz[3 * direction + 2];
      for (int row : group) {
        int at = row * Viewpoints.COLUMNS;
        int normal = at + Viewpoints.NORMAL;
        if (rows[normal] * dx + rows[normal + 1] * dy + rows[normal + 2] * dz >= 0) {
          System.arraycopy(rows, at, lines, 6 * count, 3);
          lines[6 * count + 3] = dx;
          lines[6 * count + 4] = dy;
          lines[6 * count + 5] = dz;
          weights[count] = directions.weights[direction];
          owners[count++] = row;
        }
      }
    }
    trace(rows);
  }

  private void trace(double[] rows) {
    query.anyHits(rays.slice(0, count), blocked);
    for (int ray = 0; ray < count; ray++) {
      rows[owners[ray] * Viewpoints.COLUMNS + Viewpoints.SUM] += blocked[ray] ? 0 : weights[ray];
    }
    count = 0;
  }
}
