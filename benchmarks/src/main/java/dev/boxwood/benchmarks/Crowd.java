package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.util.SplittableRandom;

/**
 * Copies of a mesh that walk about in a box. Each step is drawn first, and then given to scenes.
 */
final class Crowd {
  private final Bvh body;
  private final Bounds room;
  private final SplittableRandom random;
  private final double scale;
  private final double size;
  private final double[] headings;

  /** Each walker's matrix, column by column. */
  private final double[][] matrices;

  /** Takes the size of a walker, as the diagonal of its bounds. */
  Crowd(Bvh body, int count, double size, Bounds room) {
    random = new SplittableRandom(count);
    this.body = body;
    this.room = room;
    this.size = size;
    scale = size / body.bounds().diagonal();
    headings = random.doubles(count, 0, 2 * Math.PI).toArray();
    matrices = new double[count][12];
    step(0, 1);
  }

  /** Has each turn a little and go a part of its size ahead, or by some chance jump anywhere. */
  void step(double stride, double jumps) {
    for (int i = 0; i < headings.length; i++) {
      double[] matrix = matrices[i];
      headings[i] += random.nextDouble(-0.2, 0.2);
      double x = matrix[9] + stride * size * Math.cos(headings[i]);
      double z = matrix[11] + stride * size * Math.sin(headings[i]);
      if (random.nextDouble() < jumps) {
        matrix[9] = random.nextDouble(room.minX(), room.maxX());
        matrix[10] = random.nextDouble(room.minY(), room.maxY());
        matrix[11] = random.nextDouble(room.minZ(), room.maxZ());
      } else if (x < room.minX() || x > room.maxX() || z < room.minZ() || z > room.maxZ()) {
        headings[i] += Math.PI;
      } else {
        matrix[9] = x;
        matrix[11] = z;
      }
      matrix[0] = matrix[8] = scale * Math.cos(headings[i]);
      matrix[2] = scale * Math.sin(headings[i]);
      matrix[6] = -matrix[2];
      matrix[4] = scale;
    }
  }

  /** Adds the walkers where they now are. */
  Scene.Builder addTo(Scene.Builder builder, int layers) {
    for (double[] matrix : matrices) {
      builder.add(body, Transform.ofColumnMajor(matrix), layers);
    }
    return builder;
  }

  /** Brings a scene, whose first instances they are, up to date. */
  void move(Scene scene) {
    for (int i = 0; i < matrices.length; i++) {
      scene.moveColumnMajor(i, matrices[i]);
    }
    scene.commit();
  }

  /** Returns segments between places where walkers may be. */
  Rays sightLines(int count) {
    Rays rays = Rays.allocate(count);
    double[] ends = new double[6];
    for (int i = 0; i < count; i++) {
      for (int at = 0; at < ends.length; at += 3) {
        ends[at] = random.nextDouble(room.minX(), room.maxX());
        ends[at + 1] = random.nextDouble(room.minY(), room.maxY());
        ends[at + 2] = random.nextDouble(room.minZ(), room.maxZ());
      }
      rays.set(i, new Ray().between(ends[0], ends[1], ends[2], ends[3], ends[4], ends[5]));
    }
    return rays;
  }
}
