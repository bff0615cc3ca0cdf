package example;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Ray;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Fails unless a ray from above meets the top of the unit cube. A second argument also demands full
 * speed.
 */
public final class TraceCube {
  private TraceCube() {}

  public static void main(String[] args) throws IOException {
    try (Bvh bvh = Bvh.open(Path.of(args[0]))) {
      Hit hit = new Hit();
      boolean found = bvh.newQuery().closestHit(new Ray().set(0.25, 0.5, 3, 0, 0, -1), hit);
      if (!found || hit.t() != 2 || hit.face() != 1) {
        throw new AssertionError("expected face 1 at t = 2");
      }
      if (args.length > 1
          && (Bvh.kernel().equals("scalar") || !Bvh.class.getModule().isNativeAccessEnabled())) {
        throw new AssertionError("expected the vector kernel and native access");
      }
      System.out.println("Hit on kernel " + Bvh.kernel() + " in " + Bvh.class.getModule());
    }
  }
}
