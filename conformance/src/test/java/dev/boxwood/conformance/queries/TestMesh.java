package dev.boxwood.conformance.queries;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A generated mesh whose positions are exact in floats, so a file holds them unchanged. */
public final class TestMesh {
  public final float[] positions;
  public final int[] indices;

  public TestMesh(float[] positions, int[] indices) {
    this.positions = positions;
    this.indices = indices;
  }

  /** Unconnected triangles of very different sizes, some long and thin, around the unit cube. */
  public static TestMesh soup(long seed, int triangles) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] positions = new float[9 * triangles];
    for (int at = 0; at < positions.length; at += 9) {
      double size = Math.pow(0.02, random.nextDouble());
      double width = random.nextInt(4) == 0 ? 0.01 : 1;
      for (int axis = 0; axis < 3; axis++) {
        positions[at + axis] = (float) random.nextDouble(-1, 1);
        positions[at + 3 + axis] = (float) (positions[at + axis] + size * random.nextGaussian());
        positions[at + 6 + axis] =
            (float) (positions[at + axis] + size * width * random.nextGaussian());
      }
    }
    return new TestMesh(positions, IntStream.range(0, 3 * triangles).toArray());
  }

  /** A closed, bumpy ball around zero that faces outward, with a radius from 0.8 to 1.2. */
  public static TestMesh ball(long seed, int rings, int sectors) {
    SplittableRandom random = new SplittableRandom(seed);
    int south = rings * sectors + 1;
    float[] positions = new float[3 * (south + 1)];
    positions[2] = 1;
    positions[3 * south + 2] = -1;
    IntStream.Builder indices = IntStream.builder();
    for (int ring = 0; ring < rings; ring++) {
      for (int sector = 0; sector < sectors; sector++) {
        int here = 1 + ring * sectors + sector;
        int next = 1 + ring * sectors + (sector + 1) % sectors;
        double down = Math.PI * (ring + 1) / (rings + 1);
        double around = 2 * Math.PI * sector / sectors;
        double radius = random.nextDouble(0.8, 1.2);
        positions[3 * here] = (float) (radius * Math.sin(down) * Math.cos(around));
        positions[3 * here + 1] = (float) (radius * Math.sin(down) * Math.sin(around));
        positions[3 * here + 2] = (float) (radius * Math.cos(down));
        if (ring == 0) {
          indices.add(0).add(here).add(next);
        }
        if (ring == rings - 1) {
          indices.add(here).add(south).add(next);
        } else {
          indices.add(here).add(here + sectors).add(next + sectors);
          indices.add(here).add(next + sectors).add(next);
        }
      }
    }
    return new TestMesh(positions, indices.build().toArray());
  }

  /** The cube from -1 to 1, facing outward. */
  public static TestMesh cube() {
    float[] positions = new float[24];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = ((i / 3) >> (i % 3) & 1) * 2 - 1;
    }
    int[] indices = {
      0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1,
      3, 7, 1, 7, 5
    };
    return new TestMesh(positions, indices);
  }

  /** A ball, unconnected triangles and a cube, all through one another. */
  public static TestMesh mixed() {
    return ball(1, 12, 16).plus(soup(2, 150)).plus(cube());
  }

  /** Returns the mesh under a transform, rounded to floats. */
  public TestMesh transformed(Transform transform) {
    double[] placed = apply(transform, doubles());
    float[] rounded = new float[placed.length];
    for (int i = 0; i < rounded.length; i++) {
      rounded[i] = (float) placed[i];
    }
    return new TestMesh(rounded, indices);
  }

  /** Returns a list of x, y, z under a transform. */
  static double[] apply(Transform transform, double... points) {
    double[] rows = transform.toArray();
    double[] placed = new double[points.length];
    for (int i = 0; i < placed.length; i++) {
      int row = 4 * (i % 3);
      int x = i - i % 3;
      double turned =
          rows[row] * points[x] + rows[row + 1] * points[x + 1] + rows[row + 2] * points[x + 2];
      placed[i] = turned + rows[row + 3];
    }
    return placed;
  }

  double[] doubles() {
    return IntStream.range(0, positions.length).mapToDouble(i -> positions[i]).toArray();
  }

  /** Returns the mesh with each triangle's corners in the opposite order. */
  TestMesh insideOut() {
    return new TestMesh(
        positions,
        IntStream.range(0, indices.length).map(i -> indices[i + 2 - 2 * (i % 3)]).toArray());
  }

  public TestMesh scaled(float x, float y, float z) {
    return mapped(new float[] {x, y, z}, new float[3]);
  }

  public TestMesh moved(float x, float y, float z) {
    return mapped(new float[] {1, 1, 1}, new float[] {x, y, z});
  }

  private TestMesh mapped(float[] scale, float[] move) {
    float[] mapped = new float[positions.length];
    for (int i = 0; i < mapped.length; i++) {
      mapped[i] = positions[i] * scale[i % 3] + move[i % 3];
    }
    return new TestMesh(mapped, indices);
  }

  public TestMesh plus(TestMesh other) {
    float[] both = Arrays.copyOf(positions, positions.length + other.positions.length);
    System.arraycopy(other.positions, 0, both, positions.length, other.positions.length);
    IntStream shifted = IntStream.of(other.indices).map(index -> index + positions.length / 3);
    return new TestMesh(both, IntStream.concat(IntStream.of(indices), shifted).toArray());
  }

  /** Returns nine coordinates for each triangle. */
  public double[] corners() {
    return IntStream.range(0, 3 * indices.length)
        .mapToDouble(i -> positions[3 * indices[i / 3] + i % 3])
        .toArray();
  }

  public Mesh mesh() {
    return Mesh.of(positions, indices);
  }

  public Bvh bake(BuildOptions options) throws IOException {
    return Bvh.open(Baker.bake(mesh(), options));
  }

  public Bvh bake() throws IOException {
    return bake(BuildOptions.defaults());
  }

  /** Rays of many kinds: at corners, edges and faces, along axes, of any length, with intervals. */
  public Rays rays(long seed, int count) {
    return rays(corners(), seed, count);
  }

  static Rays rays(double[] corners, long seed, int count) {
    SplittableRandom random = new SplittableRandom(seed);
    Rays rays = Rays.allocate(count);
    for (int i = 0; i < count; i++) {
      int at = 9 * random.nextInt(corners.length / 9);
      int kind = random.nextInt(6);
      double u = kind == 0 ? 0 : random.nextDouble();
      double v = kind <= 1 ? 0 : (1 - u) * random.nextDouble();
      int alongAxis = random.nextInt(12);
      double length = Math.pow(1000, random.nextDouble(-1, 1));
      double[] origin = new double[3];
      double[] direction = new double[3];
      for (int axis = 0; axis < 3; axis++) {
        double corner = corners[at + axis];
        double target =
            corner + u * (corners[at + 3 + axis] - corner) + v * (corners[at + 6 + axis] - corner);
        double other = corners[3 * random.nextInt(corners.length / 3) + axis];
        origin[axis] =
            alongAxis < 3 && alongAxis != axis ? target : other * random.nextDouble(0.3, 1.7);
        direction[axis] = (target - origin[axis]) * (kind == 5 ? -length : length);
      }
      Ray ray =
          new Ray().set(origin[0], origin[1], origin[2], direction[0], direction[1], direction[2]);
      if (random.nextInt(4) == 0) {
        ray.interval(random.nextDouble() / length, random.nextDouble(0.5, 2) / length);
      }
      rays.set(i, ray);
    }
    return rays;
  }
}
