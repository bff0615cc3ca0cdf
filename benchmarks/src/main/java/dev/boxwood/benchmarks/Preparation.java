package dev.boxwood.benchmarks;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Strategy;
import dev.boxwood.builder.internal.compare.RaySets;
import dev.boxwood.builder.internal.mesh.Draft;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Topology;
import dev.boxwood.builder.internal.tree.Pairing;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fills a mesh's folder with what jobs need and it does not hold yet. */
final class Preparation {
  private static final int SIDE = 512;
  private static final int RAYS = 4 * SIDE * SIDE;
  private static final int GRID = 32;

  private final Folder folder;
  private final boolean inside;
  private @Nullable RaySets survey;

  /** Rounds the mesh to floats, so that all peers get the same input. */
  Preparation(Path obj, boolean inside, Folder folder) throws IOException {
    this.folder = folder;
    this.inside = inside;
    if (!folder.has("quads")) {
      Mesh source = Mesh.read(obj);
      double[] xyz = source.positions();
      Draft draft = new Draft();
      draft.addPoints(xyz.length / 3, 3, at -> xyz[at]);
      draft.addTriangles(IntBuffer.wrap(source.indices()));
      MeshData mesh = draft.finish();
      folder.write("positions", mesh.positions);
      folder.write("indices", mesh.indices);
      folder.write("quads", quads(mesh));
    }
    bake("default");
  }

  /** Returns the options for "default", "leaf-" and a size, or a strategy's name. */
  static BuildOptions options(String tree) {
    BuildOptions defaults = BuildOptions.defaults();
    if (tree.startsWith("leaf-")) {
      return defaults.withLeafSize(Integer.parseInt(tree.substring("leaf-".length())));
    }
    return tree.equals("default") ? defaults : defaults.withStrategy(Strategy.named(tree));
  }

  void bake(String tree) throws IOException {
    if (!Files.exists(folder.baked(tree))) {
      Mesh mesh = Mesh.of(folder.floats("positions"), folder.ints("indices"));
      Baker.bake(mesh, folder.baked(tree), options(tree));
    }
  }

  /** Writes a set. The default tree must stay open until the last call. */
  void addSet(String set, Bvh bvh) throws IOException {
    if (folder.has(set)) {
      return;
    }
    switch (set) {
      case "primary" -> write(set, survey(bvh).primary());
      case "diffuse" -> write(set, survey(bvh).diffuse());
      case "spawned" -> {
        write("primary", survey(bvh).primary());
        write("diffuse", survey(bvh).diffuse());
        write(set, Survey.spawn(bvh, folder, Rays.allocate(RAYS)));
      }
      case "shadow" -> write(set, survey(bvh).shadow());
      case "shuffled" -> write(set, pick(survey(bvh).diffuse(), RAYS, Preparation::shuffle));
      case "sample" ->
          write(set, pick(survey(bvh).diffuse(), RAYS / 256, i -> i / 64 * 64 * 256 + i % 64));
      case "near" -> write(set, lines(bvh, 2));
      case "far" -> write(set, lines(bvh, 1e6));
      case "points" -> folder.write(set, points(bvh.bounds(), RAYS / 64));
      case "scene" -> {
        folder.write("transforms", transforms(bvh.bounds()));
        write(set, Survey.of(folder.scene(bvh), SIDE / 2, false).diffuse());
      }
      default -> throw new IllegalArgumentException(set);
    }
  }

  private RaySets survey(Bvh bvh) {
    if (survey == null) {
      survey = Survey.of(bvh, SIDE, inside);
    }
    return survey;
  }

  /** An odd multiplier permutes a power of two. */
  private static int shuffle(int index) {
    return index * 0x9e37_79b1 & (RAYS - 1);
  }

  private static Rays pick(Rays source, int count, IntUnaryOperator index) {
    Rays rays = Rays.allocate(count);
    Ray ray = new Ray();
    for (int i = 0; i < count; i++) {
      rays.set(i, source.get(index.applyAsInt(i), ray));
    }
    return rays;
  }

  /** Returns the lines of some diffuse rays, run backward from so many mesh sizes away. */
  private Rays lines(Bvh bvh, double sizes) {
    Rays rays = pick(survey(bvh).diffuse(), RAYS / 8, Preparation::shuffle);
    Ray ray = new Ray();
    for (int i = 0; i < rays.size(); i++) {
      rays.get(i, ray);
      double dx = ray.directionX();
      double dy = ray.directionY();
      double dz = ray.directionZ();
      double t = sizes * bvh.bounds().diagonal() / Math.sqrt(dx * dx + dy * dy + dz * dz);
      ray.set(
          ray.originX() + t * dx, ray.originY() + t * dy, ray.originZ() + t * dz, -dx, -dy, -dz);
      rays.set(i, ray);
    }
    return rays;
  }

  private void write(String set, Rays rays) throws IOException {
    int values = 8 * rays.size();
    if (RaySet.IN_DOUBLES.contains(set)) {
      double[] rows = new double[values];
      copy(rays, Rays.of(rows, 8));
      folder.write(set, rows);
    } else {
      float[] rows = new float[values];
      copy(rays, Rays.of(rows, 8));
      folder.write(set, rows);
    }
  }

  private static void copy(Rays from, Rays to) {
    Ray ray = new Ray();
    for (int i = 0; i < from.size(); i++) {
      to.set(i, from.get(i, ray));
    }
  }

  /** Returns the builder's own pairs as Embree's quads. A lone triangle repeats a corner. */
  private static int[] quads(MeshData mesh) {
    Pairs pairs = Pairing.of(mesh, Topology.of(mesh));
    IntStream.Builder corners = IntStream.builder();
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      int mate = pairs.mateOf(triangle);
      int partner = Pairs.partnerOf(mate);
      if (partner < 0) {
        corners.add(pairs.corner(triangle, 0)).add(pairs.corner(triangle, 1));
        corners.add(pairs.corner(triangle, 2)).add(pairs.corner(triangle, 2));
      } else if (partner > triangle) {
        int edge = Pairs.ownEdge(mate);
        corners.add(pairs.corner(triangle, edge + 2)).add(pairs.corner(triangle, edge));
        corners.add(pairs.corner(partner, Pairs.partnerEdge(mate) + 2));
        corners.add(pairs.corner(triangle, edge + 1));
      }
    }
    return corners.build().map(at -> at / 3).toArray();
  }

  /** Returns points spread evenly through the bounds, as the origins of rays. */
  private static float[] points(Bounds bounds, int count) {
    SplittableRandom random = new SplittableRandom(2);
    float[] rows = new float[8 * count];
    for (int at = 0; at < rows.length; at += 8) {
      rows[at] = (float) (bounds.minX() + random.nextDouble() * (bounds.maxX() - bounds.minX()));
      rows[at + 1] =
          (float) (bounds.minY() + random.nextDouble() * (bounds.maxY() - bounds.minY()));
      rows[at + 2] =
          (float) (bounds.minZ() + random.nextDouble() * (bounds.maxZ() - bounds.minZ()));
    }
    return rows;
  }

  /** Returns four layers of a square grid of copies, each turned and scaled at random. */
  private static float[] transforms(Bounds bounds) {
    SplittableRandom random = new SplittableRandom(3);
    double step = bounds.diagonal();
    float[] matrices = new float[12 * 4 * GRID * GRID];
    for (int i = 0; i < matrices.length / 12; i++) {
      int row = i / GRID % GRID;
      int layer = i / (GRID * GRID);
      double[] matrix =
          Transform.IDENTITY
              .translate(-bounds.minX(), -bounds.minY(), -bounds.minZ())
              .scale(random.nextDouble(0.7, 1.3), random.nextDouble(0.7, 1.3), 1)
              .rotate(
                  new double[] {random.nextGaussian(), random.nextGaussian(), 1},
                  random.nextDouble(7))
              .translate(i % GRID * step, layer * step, row * step)
              .toArray();
      for (int k = 0; k < 12; k++) {
        matrices[12 * i + k] = (float) matrix[k];
      }
    }
    return matrices;
  }
}
