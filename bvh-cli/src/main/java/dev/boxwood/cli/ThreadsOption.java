package dev.boxwood.cli;

import picocli.CommandLine.Option;

/** The {@code --threads} option. */
final class ThreadsOption {
  private static final int MOST = 1024;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads to use (default: one a core). Results do not depend on it.")
  private int threads = Math.min(MOST, Runtime.getRuntime().availableProcessors());

  int count() {
    if (threads < 1 || threads > MOST) {
      throw new UsageException("--threads must be from 1 to " + MOST + ", not " + threads);
    }
    return threads;
  }
}
