package dev.boxwood.benchmarks;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Progress;
import dev.boxwood.builder.internal.compare.RaySets;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.obj.ObjFile;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;

/** Fills a folder from an OBJ. Everything is rounded to floats, so all peers get the same input. */
final class Preparation {
  private static final int SIDE = 512;
  private static final int GRID = 32;

  private Preparation() {}

  static void prepare(Path obj, boolean inside, Folder folder) throws IOException {
    MeshData data = ObjFile.read(obj, 1, Progress.NONE);
    folder.write("positions", data.positions);
    folder.write("indices", data.indices);
    Mesh mesh = Mesh.of(data.positions, data.indices);
    for (String tree : List.of("default", "sah")) {
      Baker.bake(mesh, folder.baked(tree), BoxwoodWorker.options(tree));
    }
    try (Bvh bvh = Bvh.open(folder.baked("default"))) {
      RaySets sets = RaySets.of(bvh, SIDE, inside);
      int count = sets.diffuse().size();
      folder.write("primary", rows(sets.primary(), count, i -> i));
      folder.write("diffuse", rows(sets.diffuse(), count, i -> i));
      folder.write("shadow", rows(sets.shadow(), count, i -> i));
      // An odd multiplier permutes a power of two.
      folder.write("shuffled", rows(sets.diffuse(), count, i -> i * 0x9e37_79b1 & (count - 1)));
      folder.write("sample", rows(sets.diffuse(), count / 32, i -> i / 64 * 64 * 32 + i % 64));
      folder.write("points", points(bvh.bounds(), count / 16));
      folder.write("transforms", transforms(bvh.bounds()));
      Rays scene = RaySets.of(folder.scene(bvh), SIDE / 2, false).diffuse();
      folder.write("scene", rows(scene, scene.size(), i -> i));
    }
  }

  private static float[] rows(Rays source, int count, IntUnaryOperator pick) {
    float[] rows = new float[8 * count];
    Rays rays = Rays.of(rows, 8);
    Ray ray = new Ray();
    for (int i = 0; i < count; i++) {
      rays.set(i, source.get(pick.applyAsInt(i), ray));
    }
    return rows;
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
              .rotate(random.nextGaussian(), random.nextGaussian(), 1, random.nextDouble(7))
              .translate(i % GRID * step, layer * step, row * step)
              .toArray();
      for (int k = 0; k < 12; k++) {
        matrices[12 * i + k] = (float) matrix[k];
      }
    }
    return matrices;
  }
}
