package example;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Ray;
import java.io.IOException;

/** Fails unless a ray from above meets the ramp, whose sides the build has swapped. */
public final class TraceRamp {
  private TraceRamp() {}

  public static void main(String[] args) throws IOException {
    try (Bvh ramp = Bvh.open(TraceRamp.class.getResource("/props/ramp.bvhpb"))) {
      Hit hit = new Hit();
      ramp.newQuery().closestHit(new Ray().set(0.25, 0.5, 3, 0, 0, -1), hit);
      if (hit.t() != 2.75 || hit.front()) {
        throw new AssertionError("expected the back at t = 2.75");
      }
      System.out.println("Hit at t = " + hit.t());
    }
  }
}
