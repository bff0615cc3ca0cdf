package dev.boxwood.benchmarks;

/** One piece of work for one peer. Work with no rays has the set "-". */
record Job(Peer peer, String action, String tree, String set) {
  boolean hasRays() {
    return !set.equals("-");
  }

  /** Returns the baked tree that the job opens, or else the one that its answers are checked on. */
  String bakedTree() {
    return peer.isBoxwood() && !tree.equals("instanced") ? tree : "default";
  }

  /** Returns one and the same job for all that run the same code. */
  Job code() {
    return hasRays() && tree.equals(bakedTree()) ? new Job(peer, action, "default", set) : this;
  }

  @Override
  public String toString() {
    return peer + " " + action + " " + tree + (hasRays() ? " " + set : "");
  }
}
