package dev.boxwood.conformance.queries;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.runtime.Transform;
import dev.boxwood.tracer.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Small closed posts far from each other, in doubles that floats around one origin cannot hold. */
final class Site {
  final double[] positions;
  final int[] indices;
  final double[] corners;
  final double postSize;
  final List<Vec3> centres = new ArrayList<>();

  /**
   * Scatters turned posts, some in groups.
   *
   * @param stray whether to add a thin closed spike from among the posts to zero
   */
  Site(long seed, Vec3 middle, double spread, double postSize, boolean stray) {
    this.postSize = postSize;
    SplittableRandom random = new SplittableRandom(seed);
    TestMesh cube = TestMesh.cube();
    DoubleStream.Builder xyz = DoubleStream.builder();
    IntStream.Builder numbers = IntStream.builder();
    int posts = 24;
    for (int post = 0; post < posts; post++) {
      Vec3 centre =
          post % 3 == 0
              ? middle.plus(TestRays.direction(random), spread * random.nextDouble())
              : centres
                  .getLast()
                  .plus(TestRays.direction(random).plus(new Vec3(4, 0, 0)), postSize);
      centres.add(centre);
      Transform place =
          Transform.IDENTITY
              .scale(postSize / 2, postSize, postSize / 2)
              .rotate(random.doubles(3).toArray(), post % 2 * random.nextDouble(7))
              .translate(centre.x(), centre.y(), centre.z());
      DoubleStream.of(TestMesh.apply(place, cube.doubles())).forEach(xyz);
      for (int index : cube.indices) {
        numbers.add(8 * post + index);
      }
    }
    if (stray) {
      Vec3 base = centres.getFirst().plus(new Vec3(0, 20, 0), postSize);
      double wide = 30 * postSize;
      DoubleStream.of(0, 0, 0, base.x(), base.y(), base.z()).forEach(xyz);
      DoubleStream.of(base.x() + wide, base.y(), base.z(), base.x(), base.y() + wide, base.z())
          .forEach(xyz);
      IntStream.of(0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3).forEach(i -> numbers.add(8 * posts + i));
    }
    positions = xyz.build().toArray();
    indices = numbers.build().toArray();
    corners =
        IntStream.range(0, 3 * indices.length)
            .mapToDouble(i -> positions[3 * indices[i / 3] + i % 3])
            .toArray();
  }

  byte[] bake(BuildOptions options) {
    return Baker.bake(Mesh.of(positions, indices), options);
  }

  /** Returns a point within about a post's size of one. */
  Vec3 nearAPost(SplittableRandom random) {
    Vec3 centre = centres.get(random.nextInt(centres.size()));
    return centre.plus(TestRays.direction(random), random.nextDouble(1.3 * postSize));
  }
}
