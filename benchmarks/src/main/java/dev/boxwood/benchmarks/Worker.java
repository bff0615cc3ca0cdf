package dev.boxwood.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.function.LongSupplier;

/**
 * A library in a process of its own. It answers each line on its input with a time in seconds,
 * which for a set is the time of one ray. Its argument, "wall" or "cpu", names the clock for work
 * on one thread.
 *
 * <pre>
 * load FOLDER        turn to another mesh
 * ACTION TREE SET    do some work once
 * answers            write the last work's t for each ray; 0 or infinity for shadow rays
 * </pre>
 */
abstract class Worker {
  Folder folder = new Folder(Path.of(""));
  LongSupplier queryClock = System::nanoTime;

  abstract void load() throws IOException;

  /** Returns the nanoseconds that the work or each ray took, without the set-up. */
  abstract double run(String action, String tree, String set) throws IOException;

  abstract float[] answers();

  final void serve(String clock) throws IOException {
    if (clock.equals("cpu")) {
      queryClock = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;
    }
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line; (line = in.readLine()) != null; ) {
      double nanos = 0;
      if (line.startsWith("load ")) {
        folder = new Folder(Path.of(line.substring(5)));
        load();
      } else if (line.equals("answers")) {
        folder.write("answers", answers());
      } else {
        String[] words = line.split(" ", 3);
        nanos = run(words[0], words[1], words[2]);
      }
      System.out.println(nanos / 1e9);
    }
  }
}
