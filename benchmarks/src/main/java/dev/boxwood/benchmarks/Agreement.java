package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Traceable;
import java.io.IOException;
import java.util.SplittableRandom;

/**
 * How a job's answers compare with Boxwood's single-ray API, ray by ray.
 *
 * @param differing rays with another answer
 * @param unexplained those of them that are not a matter of rounding at an edge or a tie
 */
record Agreement(int rays, int differing, int unexplained) {
  /** Eight float roundings. */
  private static final double ROUNDING = 0x1p-21;

  private static final int NUDGES = 256;

  /** Past this many differences, the rest are not looked into. */
  private static final int MOST_EXPLAINED = 1000;

  static Agreement check(Job job, float[] answers, Folder folder) throws IOException {
    float[] rows = folder.floats(job.set());
    try (Bvh bvh = Bvh.open(folder.baked("default"))) {
      Traceable target = job.tree().equals("instanced") ? folder.scene(bvh) : bvh;
      Judge judge = new Judge(target, job.set(), rows);
      int differing = 0;
      int unexplained = 0;
      for (int i = 0; i < answers.length; i++) {
        if (!judge.gives(i, answers[i], 0)) {
          differing++;
          unexplained += differing <= MOST_EXPLAINED && judge.givesNearby(i, answers[i]) ? 0 : 1;
        }
      }
      return new Agreement(answers.length, differing, unexplained);
    }
  }

  private static final class Judge {
    final SplittableRandom random = new SplittableRandom(4);
    final Ray ray = new Ray();
    final Hit hit = new Hit();
    final Query query;
    final String set;
    final float[] rows;
    final double rounding;

    Judge(Traceable target, String set, float[] rows) {
      query = target.newQuery();
      this.set = set;
      this.rows = rows;
      Bounds box = target.bounds();
      double far =
          Math.max(Math.abs(box.minX()), Math.max(Math.abs(box.minY()), Math.abs(box.minZ())));
      rounding = ROUNDING * (far + box.diagonal());
    }

    /** Returns whether moving the ray by as little as floats round gives the answer. */
    boolean givesNearby(int index, float answer) {
      for (int i = 0; i < NUDGES; i++) {
        if (gives(index, answer, rounding / (1 << (i % 8)))) {
          return true;
        }
      }
      return false;
    }

    boolean gives(int index, float answer, double nudge) {
      int at = 8 * index;
      double x = rows[at] + nudge * random.nextDouble(-1, 1);
      double y = rows[at + 1] + nudge * random.nextDouble(-1, 1);
      double z = rows[at + 2] + nudge * random.nextDouble(-1, 1);
      if (set.equals("points")) {
        query.closestPoint(x, y, z, hit);
        return Math.abs(hit.t() - answer) <= 1e-4 * answer + rounding;
      }
      ray.set(x, y, z, rows[at + 3], rows[at + 4], rows[at + 5])
          .interval(rows[at + 6], rows[at + 7]);
      if (set.equals("shadow")) {
        return query.anyHit(ray) == (answer == 0);
      }
      if (!query.closestHit(ray, hit) || Float.isInfinite(answer)) {
        return !hit.isHit() && Float.isInfinite(answer);
      }
      // Rounding moves the surface along its normal, which moves t more for a grazing ray.
      double approach =
          hit.normalX() * ray.directionX()
              + hit.normalY() * ray.directionY()
              + hit.normalZ() * ray.directionZ();
      return Math.abs(hit.t() - answer) <= 1e-4 * answer + rounding / Math.abs(approach);
    }
  }
}
