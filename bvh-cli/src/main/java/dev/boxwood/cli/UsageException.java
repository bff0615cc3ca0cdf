package dev.boxwood.cli;

import java.util.function.Supplier;

/** The command line is wrong. Nothing else gets the exit code for bad usage. */
final class UsageException extends RuntimeException {
  UsageException(String problem) {
    super(problem);
  }

  /** Hands the user's options to a library, whose refusal of them is bad usage. */
  static <T> T checked(Supplier<T> options) {
    try {
      return options.get();
    } catch (IllegalArgumentException refusal) {
      throw new UsageException(String.valueOf(refusal.getMessage()));
    }
  }
}
