package dev.boxwood.samples;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Mask;
import dev.boxwood.runtime.Material;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Tells a game server which players see each other. Glass does not block the view. Make one for
 * each match; they can all share the level, and {@link #update} allocates nothing.
 */
public final class LineOfSight {
  private final Query query;
  private final int players;
  private final Rays pairs;
  private final boolean[] blocked;
  private final Ray ray = new Ray();

  public LineOfSight(Bvh level, int players) {
    String[] transparent =
        level.materials().stream()
            .filter(material -> material.opacity() < 1)
            .map(Material::name)
            .toArray(String[]::new);
    query = level.newQuery().mask(Mask.materials(transparent).inverted());
    this.players = players;
    pairs = Rays.allocate(players * (players - 1) / 2);
    blocked = new boolean[pairs.size()];
  }

  /** Takes x, y, z of each player's eyes, once a tick. */
  public void update(double[] eyes) {
    for (int a = 0; a < players; a++) {
      for (int b = 0; b < a; b++) {
        int from = 3 * a;
        int to = 3 * b;
        ray.between(
            eyes[from], eyes[from + 1], eyes[from + 2], eyes[to], eyes[to + 1], eyes[to + 2]);
        pairs.set(pair(a, b), ray);
      }
    }
    query.anyHits(pairs, blocked);
  }

  public boolean sees(int a, int b) {
    return a == b || !blocked[pair(Math.max(a, b), Math.min(a, b))];
  }

  private static int pair(int higher, int lower) {
    return higher * (higher - 1) / 2 + lower;
  }

  public static void main(String[] args) throws IOException {
    if (args.length < 7 || args.length % 3 != 1) {
      System.err.println("usage: LineOfSight LEVEL.bvhpb X Y Z X Y Z [X Y Z]...");
      System.exit(2);
    }
    double[] eyes = Arrays.stream(args).skip(1).mapToDouble(Double::parseDouble).toArray();
    try (Bvh level = Bvh.open(Path.of(args[0]))) {
      LineOfSight sight = new LineOfSight(level, eyes.length / 3);
      sight.update(eyes);
      for (int a = 0; a < sight.players; a++) {
        for (int b = a + 1; b < sight.players; b++) {
          System.out.println(a + (sight.sees(a, b) ? " sees " : " is hidden from ") + b);
        }
      }
    }
  }
}
