package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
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

  private static final double TOLERANCE = 1e-4;
  private static final int NUDGES = 256;

  /** Past this many differences, the rest are not looked into. */
  private static final int MOST_EXPLAINED = 1000;

  /** The far set may be slow to trace, so only its start is checked. */
  private static final int FAR_RAYS = 16;

  static Agreement check(Job job, float[] answers, Folder folder) throws IOException {
    try (Bvh bvh = Bvh.open(folder.baked("default"))) {
      Traceable target = job.tree().equals("instanced") ? folder.scene(bvh) : bvh;
      Judge judge = new Judge(target, job.set(), new RaySet(folder, job.set()).rays);
      String name = job.set() + "-expected";
      if (!folder.has(name)) {
        folder.write(name, judge.answers(job.set().equals("far") ? FAR_RAYS : answers.length));
      }
      return judge.compare(folder.floats(name), answers);
    }
  }

  private static final class Judge {
    final SplittableRandom random = new SplittableRandom(4);
    final Ray ray = new Ray();
    final Hit hit = new Hit();
    final Query query;
    final String set;
    final Rays rays;
    final double rounding;

    Judge(Traceable target, String set, Rays rays) {
      query = target.newQuery();
      this.set = set;
      this.rays = rays;
      Bounds box = target.bounds();
      double far =
          Math.max(Math.abs(box.minX()), Math.max(Math.abs(box.minY()), Math.abs(box.minZ())));
      rounding = ROUNDING * (far + box.diagonal());
    }

    float[] answers(int count) {
      float[] answers = new float[count];
      for (int i = 0; i < count; i++) {
        answers[i] = (float) answer(i, 0);
      }
      return answers;
    }

    Agreement compare(float[] expected, float[] answers) {
      int differing = 0;
      int unexplained = 0;
      for (int i = 0; i < expected.length; i++) {
        boolean close =
            answers[i] == expected[i] || Math.abs(answers[i] / expected[i] - 1) < TOLERANCE;
        if (!close && !gives(i, answers[i], 0)) {
          differing++;
          unexplained += differing <= MOST_EXPLAINED && givesNearby(i, answers[i]) ? 0 : 1;
        }
      }
      return new Agreement(expected.length, differing, unexplained);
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
      double t = answer(index, nudge);
      if (set.equals("shadow") || Double.isInfinite(t) || Float.isInfinite(answer)) {
        return t == answer;
      }
      // Rounding moves the surface along its normal, which moves t more for a grazing ray.
      double approach =
          set.equals("points")
              ? 1
              : hit.normalX() * ray.directionX()
                  + hit.normalY() * ray.directionY()
                  + hit.normalZ() * ray.directionZ();
      return Math.abs(t - answer) <= TOLERANCE * answer + rounding / Math.abs(approach);
    }

    double answer(int index, double nudge) {
      rays.get(index, ray);
      double x = ray.originX() + nudge * random.nextDouble(-1, 1);
      double y = ray.originY() + nudge * random.nextDouble(-1, 1);
      double z = ray.originZ() + nudge * random.nextDouble(-1, 1);
      double tMin = ray.tMin();
      double tMax = ray.tMax();
      ray.set(x, y, z, ray.directionX(), ray.directionY(), ray.directionZ()).interval(tMin, tMax);
      if (set.equals("shadow")) {
        return query.anyHit(ray) ? 0 : Double.POSITIVE_INFINITY;
      }
      if (set.equals("points")) {
        query.closestPoint(x, y, z, hit);
      } else {
        query.closestHit(ray, hit);
      }
      return hit.t();
    }
  }
}
