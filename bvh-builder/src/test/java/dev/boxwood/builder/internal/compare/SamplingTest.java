package dev.boxwood.builder.internal.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.ComparisonReport;
import dev.boxwood.runtime.Rays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplingTest {
  @ParameterizedTest
  @ValueSource(ints = {5, 1000, 4097, 100_003})
  void aSampleTakesDifferentRaysFromAllOverTheSet(int size) {
    RaySet set = new RaySet("any", Rays.allocate(size), false);
    for (int items = 4; items < size; items *= 4) {
      int previous = -1;
      for (int i = 0; i < items; i++) {
        int position = set.position(i, items);
        assertTrue(previous < position && position < size);
        assertEquals((double) i / items, (double) position / size, 0.25);
        previous = position;
      }
    }
  }

  @Test
  void theVoteBlamesTheTreeThatDiffers() {
    Vote vote = new Vote(new RaySet("any", Rays.allocate(4), false));
    int[] right = {7, -1, 2, 2};
    int[] wrong = {7, 5, -1, 2};
    List.of(wrong, right, right).forEach(vote::cast);
    assertEquals(0, vote.mismatches(right));
    assertEquals(2, vote.mismatches(wrong));
  }

  @Test
  void theRangeLeavesOutOneOutlierAtEachEnd() {
    Samples samples = new Samples();
    IntStream.of(5, 90, 3, 4, 1, 6, 2, 7, 8).forEach(samples::add);
    assertEquals(new ComparisonReport.Spread(5, 2, 8), samples.spread(value -> value));
  }
}
