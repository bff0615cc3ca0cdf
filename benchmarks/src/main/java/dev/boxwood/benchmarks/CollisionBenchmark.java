package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Collision;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** Each mesh against turned copies of itself: through it, all but touching, and far off. */
public final class CollisionBenchmark {
  private static final int POSES = 8;

  private CollisionBenchmark() {}

  public static void main(String[] args) throws IOException {
    if (args.length == 0) {
      System.err.println("usage: benchmarks/collisions MESH.obj...");
      System.exit(2);
    }
    System.out.println("| Mesh | The copy is | Pairs | `touches` | `forEachPair` | `distance` |");
    System.out.println("|---|---|---|---|---|---|");
    for (String name : args) {
      try (Bvh bvh = SceneBenchmark.bake(name)) {
        String mesh = Path.of(name).getFileName().toString();
        time(mesh + " | Through it", bvh, 0);
        time(mesh + " | 0.1% of its size away", bvh, 0.001);
        time(mesh + " | Half its size away", bvh, 0.5);
      }
    }
  }

  private static void time(String label, Bvh bvh, double gap) {
    SplittableRandom random = new SplittableRandom(1);
    List<Collision> poses = new ArrayList<>();
    for (int i = 0; i < POSES; i++) {
      poses.add(pose(bvh, random.doubles(7, -1, 1).toArray(), gap));
    }
    long[] pairs = {0};
    Hit a = new Hit();
    Hit b = new Hit();
    Runnable list = () -> poses.forEach(pose -> pose.forEachPair((_, _) -> pairs[0]++));
    list.run();
    long each = pairs[0] / POSES;
    double[] times =
        Stopwatch.medians(
            () -> poses.forEach(Collision::touches),
            list,
            () -> poses.forEach(pose -> pose.distance(a, b)));
    System.out.printf(
        Locale.ROOT,
        "| %s | %,d | %,.0f us | %,.0f us | %,.0f us |%n",
        label,
        each,
        times[0] / POSES / 1e3,
        times[1] / POSES / 1e3,
        times[2] / POSES / 1e3);
  }

  /** Turns the copy about its middle, and for a gap brings it in from afar along a line. */
  private static Collision pose(Bvh bvh, double[] r, double gap) {
    Bounds box = bvh.bounds();
    double x = (box.minX() + box.maxX()) / 2;
    double y = (box.minY() + box.maxY()) / 2;
    double z = (box.minZ() + box.maxZ()) / 2;
    Transform turned =
        Transform.IDENTITY
            .translate(-x, -y, -z)
            .then(Transform.ofQuaternionXyzw(r[0], r[1], r[2], r[3]))
            .translate(x, y, z);
    Scene copy = Scene.builder().add(bvh, turned).build();
    Collision collision = new Collision(bvh.newQuery(), copy.newQuery());
    double unit = box.diagonal() / Math.sqrt(r[4] * r[4] + r[5] * r[5] + r[6] * r[6]);
    for (double way = 2, spare = gap; spare > gap / 100; way -= spare) {
      copy.move(0, turned.translate(way * unit * r[4], way * unit * r[5], way * unit * r[6]));
      copy.commit();
      spare = collision.distance(new Hit(), new Hit()) / box.diagonal() - gap;
    }
    return collision;
  }
}
