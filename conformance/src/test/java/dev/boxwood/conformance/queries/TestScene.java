package dev.boxwood.conformance.queries;

import dev.boxwood.conformance.queries.BruteForce.Answer;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Copies of two closed meshes, some through one another. Each has {@link #TRIANGLES} triangles. */
final class TestScene implements AutoCloseable {
  static final int TRIANGLES = 60;

  private static final List<TestMesh> MESHES =
      List.of(TestMesh.ball(1, 5, 6), TestMesh.ball(2, 3, 10).scaled(0.5f, 1, 1.5f));

  final Scene scene;

  /** Null for an instance that was removed. */
  final List<Transform> transforms;

  private final Map<Integer, Integer> layers = new HashMap<>();
  private final List<Bvh> files = List.of(MESHES.get(0).bake(), MESHES.get(1).bake());
  private final List<double[]> stored = MESHES.stream().map(TestMesh::corners).toList();

  TestScene(List<Transform> transforms) throws IOException {
    this.transforms = transforms;
    Scene.Builder builder = Scene.builder();
    for (int i = 0; i < transforms.size(); i++) {
      builder.add(files.get(i % 2), transforms.get(i));
    }
    scene = builder.build();
  }

  /** Swaps, mirrors and stretches the axes by powers of two, which rounds nothing. */
  static TestScene exact(long seed, int instances) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    List<Transform> transforms = new ArrayList<>();
    for (int i = 0; i < instances; i++) {
      Transform transform = exact(random, 4);
      // Some instances lie exactly on others, so that their hits tie.
      transforms.add(i % 7 == 6 ? transforms.get(i - 2) : transform);
    }
    return new TestScene(transforms);
  }

  private static Transform exact(SplittableRandom random, int reach) {
    double[] rows = new double[12];
    int first = random.nextInt(3);
    int step = random.nextInt(1, 3);
    for (int row = 0; row < 3; row++) {
      rows[4 * row + (first + step * row) % 3] =
          Math.scalb(random.nextBoolean() ? 1.0 : -1.0, random.nextInt(-1, 2));
      rows[4 * row + 3] = random.nextInt(-reach, reach + 1);
    }
    return Transform.of(rows);
  }

  /** Commits random changes that keep the scene exact, and bring it nearer to a size. */
  void shuffle(SplittableRandom random, int size, int layerSets) {
    for (int step = random.nextInt(2 + Math.max(size, scene.size()) / 2); step >= 0; step--) {
      long count = transforms.stream().filter(transform -> transform != null).count();
      int instance = random.nextInt(transforms.size());
      Transform now = transforms.get(instance);
      int kind = count > size + 5 ? 0 : random.nextInt(count < size ? 8 : 5);
      if (kind >= 5) {
        add(exact(random, 12), random.nextInt(1, layerSets + 1));
      } else if (now != null && kind == 0 && count > 1) {
        scene.remove(instance);
        transforms.set(instance, null);
      } else if (now != null && kind == 1) {
        setLayers(instance, random.nextInt(layerSets + 1));
      } else if (now != null) {
        transforms.set(instance, kind == 2 ? exact(random, 12) : now.translate(kind - 3.5, 0, 0));
        scene.move(instance, transforms.get(instance));
      }
    }
    scene.commit();
  }

  /** An instance's mesh goes by its number, so one that got the wrong mesh is taken back. */
  private void add(Transform transform, int bits) {
    int instance = scene.add(files.get(transforms.size() % 2), transform, bits);
    if (instance == transforms.size()) {
      transforms.add(null);
    } else if (instance % 2 != transforms.size() % 2) {
      scene.remove(instance);
      return;
    }
    transforms.set(instance, transform);
    layers.put(instance, bits);
  }

  void setLayers(int instance, int bits) {
    scene.setLayers(instance, bits);
    layers.put(instance, bits);
  }

  boolean isOn(int instance, int bits) {
    return (layers.getOrDefault(instance, Scene.DEFAULT_LAYER) & bits) != 0;
  }

  private int[] instances() {
    return IntStream.range(0, transforms.size()).filter(i -> transforms.get(i) != null).toArray();
  }

  /** Turns, mirrors, shears and stretches at random, and then applies another transform. */
  static TestScene general(long seed, int instances, Transform then) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    List<Transform> transforms = new ArrayList<>();
    for (int i = 0; i < instances; i++) {
      double[] r = random.doubles(12, -1, 1).toArray();
      transforms.add(
          Transform.IDENTITY
              .rotate(new double[] {r[0], r[1], r[2]}, 1)
              .scale(Math.copySign(Math.pow(3, r[3]), r[4]), Math.pow(3, r[5]), 0.7)
              .rotate(new double[] {r[6], r[7], r[8]}, 2)
              .translate(4 * r[9], 4 * r[10], 4 * r[11])
              .then(then));
    }
    return new TestScene(transforms);
  }

  /** Returns the corners of one instance's triangles in the world. */
  double[] corners(int instance) {
    return TestMesh.apply(transforms.get(instance), stored.get(instance % 2));
  }

  /** Returns the corners of all triangles in the world, instance by instance. */
  double[] corners() {
    DoubleStream.Builder all = DoubleStream.builder();
    for (int instance : instances()) {
      DoubleStream.of(corners(instance)).forEach(all);
    }
    return all.build().toArray();
  }

  /** Returns all the hits of a ray on an {@link #exact} scene, to the last bit. */
  List<Answer> all(Ray ray) {
    double[] origin = {ray.originX(), ray.originY(), ray.originZ()};
    double[] direction = {ray.directionX(), ray.directionY(), ray.directionZ()};
    List<Answer> hits = new ArrayList<>();
    for (int instance : instances()) {
      double[] rows = transforms.get(instance).toArray();
      double[] line = new double[6];
      for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
          if (rows[4 * row + column] != 0) {
            line[column] = (origin[row] - rows[4 * row + 3]) / rows[4 * row + column];
            line[3 + column] = direction[row] / rows[4 * row + column];
          }
        }
      }
      Ray local = new Ray().set(line[0], line[1], line[2], line[3], line[4], line[5]);
      for (Answer hit :
          BruteForce.all(stored.get(instance % 2), local.interval(ray.tMin(), ray.tMax()))) {
        hits.add(hit.in(instance));
      }
    }
    hits.sort(Comparator.comparingDouble(Answer::rank));
    return hits;
  }

  @Override
  public void close() {
    files.forEach(Bvh::close);
  }
}
