package dev.boxwood.samples;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Contact;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Shape;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A match on a game server. Two teams start on either side of a wall. They walk into it, slide
 * along it to a door that opens, and shoot at whom they see. A tick allocates nothing once warm.
 */
public final class Arena {
  // The layers.
  static final int WALLS = 1;
  static final int RED = 2;
  static final int BLUE = 4;

  private static final double SECONDS = 1 / 60.0;
  private static final double EYES = 0.7;
  private static final int RELOAD_TICKS = 30;

  /** Its place is the middle of its body. */
  static final class Player {
    final String name;
    final int team;
    final int instance;
    final double[] place;
    final double[] velocity;
    int health = 3;
    int loadedAt;

    private Player(String name, int team, int instance, double[] place, double[] velocity) {
      this.name = name;
      this.team = team;
      this.instance = instance;
      this.place = place;
      this.velocity = velocity;
    }
  }

  final List<Player> players = new ArrayList<>();
  private final Scene scene = new Scene();
  private final Query query = scene.newQuery();
  private final Shape body = new Shape().capsule(0, 0.5, 0, 0.4);
  private final Contact contact = new Contact();
  private final Ray ray = new Ray();
  private final Hit hit = new Hit();
  private final Bvh cube;
  private final int door;

  // One for each pair of players, both ways.
  private final Rays sightLines;
  private final boolean[] blocked;

  private int tick;

  /** Everything here is a cube, scaled. A real level is one baked file, added in the same way. */
  Arena(Bvh cube) {
    this.cube = cube;
    block(0, -0.5, 0, 20, 1, 12);
    block(0, 1.5, -3.5, 0.4, 3, 5);
    block(0, 1.5, 3.5, 0.4, 3, 5);
    door = block(0, 1.5, 0, 0.4, 3, 2);
    join("red 1", RED, -3, -5, 2, 1);
    join("red 2", RED, -7, 0, 0, 0);
    join("blue 1", BLUE, 2, 5.5, -2, -0.8);
    join("blue 2", BLUE, 7, 4, 0, -0.6);
    scene.commit();
    sightLines = Rays.allocate(players.size() * players.size());
    blocked = new boolean[sightLines.size()];
  }

  private int block(double x, double y, double z, double width, double height, double depth) {
    return scene.add(
        cube, Transform.IDENTITY.scale(width, height, depth).translate(x, y, z), WALLS);
  }

  private void join(String name, int team, double x, double z, double speedX, double speedZ) {
    int instance = block(x, 1, z, 0.5, 1.8, 0.5);
    scene.setLayers(instance, team);
    // They always press down, which keeps them on the floor.
    double[] velocity = {speedX, -3, speedZ};
    players.add(new Player(name, team, instance, new double[] {x, 1, z}, velocity));
  }

  void tick() {
    tick++;
    // After two seconds the door rises, in one more.
    scene.moveTo(door, 0, 1.5 + 3 * Math.clamp(tick * SECONDS - 2, 0, 1), 0);
    for (int i = 0; i < players.size(); i++) {
      walk(players.get(i));
    }
    // So far everyone has walked in the last tick's scene.
    scene.commit();
    look();
    for (int i = 0; i < players.size(); i++) {
      for (int other = 0; other < players.size(); other++) {
        if (sees(i, other)) {
          shoot(players.get(i), players.get(other));
        }
      }
    }
  }

  /** Goes as far as the body can, and then on along whatever stopped it. */
  private void walk(Player player) {
    if (player.health == 0) {
      return;
    }
    double[] place = player.place;
    double dx = player.velocity[0] * SECONDS;
    double dy = player.velocity[1] * SECONDS;
    double dz = player.velocity[2] * SECONDS;
    query.layers(WALLS | RED | BLUE).ignore(player.instance);
    for (int bump = 0; bump < 6; bump++) {
      query.sweep(body, ray.set(place[0], place[1], place[2], dx, dy, dz).interval(0, 1), contact);
      // The door or another player may have moved into it.
      double depth = contact.t() == 0 ? contact.depth() : 0;
      place[0] = contact.stopX() + depth * contact.exitX();
      place[1] = contact.stopY() + depth * contact.exitY();
      place[2] = contact.stopZ() + depth * contact.exitZ();
      if (!contact.isHit()) {
        break;
      }
      double into =
          Math.min(0, dx * contact.normalX() + dy * contact.normalY() + dz * contact.normalZ());
      dx = (1 - contact.t()) * (dx - into * contact.normalX());
      dy = (1 - contact.t()) * (dy - into * contact.normalY());
      dz = (1 - contact.t()) * (dz - into * contact.normalZ());
    }
    scene.moveTo(player.instance, place[0], place[1], place[2]);
  }

  /** Only walls block the view. */
  private void look() {
    for (int i = 0; i < sightLines.size(); i++) {
      sightLines.set(i, between(players.get(i / players.size()), players.get(i % players.size())));
    }
    query.layers(WALLS).ignore(-1).anyHits(sightLines, blocked);
  }

  boolean sees(int player, int other) {
    return !blocked[player * players.size() + other];
  }

  private Ray between(Player from, Player to) {
    double[] a = from.place;
    double[] b = to.place;
    return ray.between(a[0], a[1] + EYES, a[2], b[0], b[1] + EYES, b[2]);
  }

  /** A shot passes through the shooter's team, and harms the first enemy in its way. */
  private void shoot(Player shooter, Player target) {
    if (shooter.team == target.team
        || shooter.health == 0
        || target.health == 0
        || tick < shooter.loadedAt) {
      return;
    }
    shooter.loadedAt = tick + RELOAD_TICKS;
    query.layers(WALLS | target.team).closestHit(between(shooter, target), hit);
    for (int i = 0; i < players.size(); i++) {
      Player victim = players.get(i);
      if (victim.instance == hit.instance() && victim.health > 0 && --victim.health == 0) {
        scene.remove(victim.instance);
      }
    }
  }

  /** Bakes the cube from -0.5 to 0.5. */
  static Bvh cube() throws IOException {
    float[] corners = new float[24];
    for (int i = 0; i < corners.length; i++) {
      corners[i] = ((i / 3) >> (i % 3) & 1) - 0.5f;
    }
    int[] triangles = {
      0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1,
      3, 7, 1, 7, 5
    };
    return Bvh.open(Baker.bake(Mesh.of(corners, triangles), BuildOptions.defaults()));
  }

  /** Plays six seconds, and prints where each player is after each. */
  public static void main(String[] args) throws IOException {
    try (Bvh cube = cube()) {
      Arena arena = new Arena(cube);
      for (int second = 1; second <= 6; second++) {
        while (arena.tick < 60 * second) {
          arena.tick();
        }
        System.out.print(second + " s");
        for (Player player : arena.players) {
          System.out.printf(
              Locale.ROOT,
              " | %s at %4.1f,%4.1f %-3s",
              player.name,
              player.place[0],
              player.place[2],
              "+".repeat(player.health));
        }
        System.out.println();
      }
    }
  }
}
