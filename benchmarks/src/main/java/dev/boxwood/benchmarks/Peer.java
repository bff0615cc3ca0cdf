package dev.boxwood.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The processes that are timed. */
enum Peer {
  EMBREE(Void.class),
  JME(JmeWorker.class),
  BOXWOOD(BoxwoodWorker.class, Flags.VECTOR, Flags.NATIVE),
  NO_NATIVE_ACCESS(BoxwoodWorker.class, Flags.VECTOR),
  NARROW(BoxwoodWorker.class, Flags.VECTOR, Flags.NATIVE, "-XX:MaxVectorSize=16"),
  NO_FLAGS(BoxwoodWorker.class);

  private static final class Flags {
    static final String VECTOR = "--add-modules=jdk.incubator.vector";
    static final String NATIVE = "--enable-native-access=ALL-UNNAMED";
  }

  private final Class<?> worker;
  private final String flags;

  Peer(Class<?> worker, String... flags) {
    this.worker = worker;
    this.flags = String.join(" ", flags);
  }

  List<String> command(Path embreeWorker) {
    if (this == EMBREE) {
      return List.of(embreeWorker.toString());
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    if (!flags.isEmpty()) {
      command.addAll(List.of(flags.split(" ", -1)));
    }
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), worker.getName()));
    return command;
  }
}
