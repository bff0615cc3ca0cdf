package dev.boxwood.samples;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Scans a mesh with one turn of a 64-beam lidar whose axis is y, and writes the points as CSV. */
public final class LidarScan {
  private static final int BEAMS = 64;
  private static final int STEPS = 1024;
  private static final double FIELD_OF_VIEW = Math.toRadians(45);
  private static final double MAX_RANGE = 120;

  private LidarScan() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 5) {
      System.err.println("usage: LidarScan MESH.bvhpb X Y Z POINTS.csv");
      System.exit(2);
    }
    Rays rays =
        oneTurn(
            Double.parseDouble(args[1]), Double.parseDouble(args[2]), Double.parseDouble(args[3]));
    try (Bvh bvh = Bvh.open(Path.of(args[0]));
        Writer out = Files.newBufferedWriter(Path.of(args[4]))) {
      Hits hits = new Hits();
      bvh.newQuery().closestHits(rays, hits);
      out.write("x,y,z,range,face\n");
      Hit hit = new Hit();
      for (int i = 0; i < hits.size(); i++) {
        if (hits.get(i, hit).isHit()) {
          out.write(
              hit.x() + "," + hit.y() + "," + hit.z() + "," + hit.t() + "," + hit.face() + "\n");
        }
      }
    }
  }

  /** The directions have unit length, so that t is the range. */
  private static Rays oneTurn(double x, double y, double z) {
    Rays rays = Rays.allocate(BEAMS * STEPS);
    Ray ray = new Ray();
    for (int beam = 0; beam < BEAMS; beam++) {
      double pitch = FIELD_OF_VIEW * (beam / (BEAMS - 1.0) - 0.5);
      double level = Math.cos(pitch);
      for (int step = 0; step < STEPS; step++) {
        double yaw = 2 * Math.PI * step / STEPS;
        ray.set(x, y, z, level * Math.cos(yaw), Math.sin(pitch), level * Math.sin(yaw));
        // Tiles of 8 beams by 8 steps, as runs of 64 rays that stay together are fastest.
        int tile = beam / 8 * (STEPS / 8) + step / 8;
        rays.set(64 * tile + 8 * (beam % 8) + step % 8, ray.interval(0, MAX_RANGE));
      }
    }
    return rays;
  }
}
