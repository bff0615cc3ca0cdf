package dev.boxwood.builder;

/** Hears how far long work has come. It may be called from any thread, and must return quickly. */
@FunctionalInterface
public interface Progress {
  /** Ignores every report. */
  Progress NONE = (stage, done, total) -> {};

  /**
   * Reports that {@code done} of the {@code total} units of a stage are finished. Each stage has
   * its own unit.
   */
  void report(String stage, long done, long total);
}
