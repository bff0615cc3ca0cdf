package dev.boxwood.benchmarks;

/** One piece of work for one peer. Work with no rays has the set "-". */
record Job(Peer peer, String action, String tree, String set) {
  boolean hasRays() {
    return !set.equals("-");
  }

  @Override
  public String toString() {
    return peer + " " + action + " " + tree + (hasRays() ? " " + set : "");
  }
}
