package dev.boxwood.cli.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import org.junit.jupiter.api.Test;

class RaySamplerTest {
  @Test
  void aLongStreamOfRaysIsThinnedEvenlyInWholeRuns() {
    RaySampler sampler = new RaySampler(6);
    double[] block = new double[6 * 1000];
    for (int first = 0; first < 1_280_000; first += 1000) {
      for (int row = 0; row < 1000; row++) {
        block[6 * row] = first + row;
      }
      sampler.add(block, 1000);
    }
    Rays rays = sampler.rays();
    assertEquals(320_000, rays.size());
    Ray ray = new Ray();
    for (int i = 0; i < rays.size(); i++) {
      assertEquals(i / 64 * 256 + i % 64, (int) rays.get(i, ray).originX());
    }
  }
}
