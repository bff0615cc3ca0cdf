package dev.boxwood.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The mesh files in a folder that are not baked, through no fault of theirs. Safe across threads.
 */
final class PassedOver {
  private final Map<String, SortedSet<Path>> byReason = new TreeMap<>();

  synchronized void add(Path file, String reason) {
    byReason.computeIfAbsent(reason, _ -> new TreeSet<>()).add(file);
  }

  /** Prints a line for each reason, with the number of its files and the first of them. */
  synchronized void print(Terminal terminal) {
    byReason.forEach(
        (reason, files) -> {
          String which = files.first() + (files.size() > 1 ? ", ..." : "");
          terminal.println(
              Terminal.printable(files.size() + " passed over: " + reason + " (" + which + ")"));
        });
  }
}
