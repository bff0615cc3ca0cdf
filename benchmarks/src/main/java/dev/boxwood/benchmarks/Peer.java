package dev.boxwood.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The processes that are timed. */
enum Peer {
  EMBREE,
  JME,
  BOXWOOD(Flags.VECTOR, Flags.NATIVE),
  NO_NATIVE_ACCESS(Flags.VECTOR),
  NARROW(Flags.VECTOR, Flags.NATIVE, "-XX:MaxVectorSize=16"),
  NO_FLAGS;

  private static final class Flags {
    static final String VECTOR = "--add-modules=jdk.incubator.vector";
    static final String NATIVE = "--enable-native-access=ALL-UNNAMED";
  }

  private final String flags;

  Peer(String... flags) {
    this.flags = String.join(" ", flags);
  }

  boolean isBoxwood() {
    return this != EMBREE && this != JME;
  }

  /** Returns the command that starts this peer's {@link Worker}. */
  List<String> worker(String classPath) {
    return switch (this) {
      case EMBREE -> new ArrayList<>(List.of(System.getProperty("embree.worker")));
      case JME -> java(classPath, JmeWorker.class);
      default -> java(classPath, BoxwoodWorker.class);
    };
  }

  /** Returns the command that runs a class in a new JVM with this peer's flags and no others. */
  List<String> java(String classPath, Class<?> main) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    if (!flags.isEmpty()) {
      command.addAll(List.of(flags.split(" ", -1)));
    }
    command.addAll(List.of("-cp", classPath, main.getName()));
    return command;
  }
}
