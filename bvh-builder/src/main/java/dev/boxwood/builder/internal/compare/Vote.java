package dev.boxwood.builder.internal.compare;

import java.util.stream.IntStream;

/** Finds for each ray the answer that most trees give (Boyer and Moore, 1991). */
final class Vote {
  private final RaySet rays;
  private final int[] leading;
  private final int[] lead;

  Vote(RaySet rays) {
    this.rays = rays;
    leading = new int[rays.size()];
    lead = new int[rays.size()];
  }

  /** Takes one tree's answers for a sample. A tie goes to the earlier voter. */
  void cast(int[] answers) {
    for (int i = 0; i < answers.length; i++) {
      int ray = rays.position(i, answers.length);
      if (lead[ray] == 0) {
        leading[ray] = answers[i];
      }
      lead[ray] += leading[ray] == answers[i] ? 1 : -1;
    }
  }

  int mismatches(int[] answers) {
    return (int)
        IntStream.range(0, answers.length)
            .filter(i -> answers[i] != leading[rays.position(i, answers.length)])
            .count();
  }
}
