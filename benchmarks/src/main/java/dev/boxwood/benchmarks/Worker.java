package dev.boxwood.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;

/**
 * A library in a process of its own. It answers each line on its input with a time in seconds.
 *
 * <pre>
 * load FOLDER        turn to another mesh
 * ACTION TREE SET    do some work once
 * answers            write the last work's t for each ray; 0 or infinity for shadow rays
 * </pre>
 */
abstract class Worker {
  Folder folder = new Folder(Path.of(""));

  abstract void load() throws IOException;

  /** Returns the nanoseconds that the work took, without its set-up. */
  abstract long run(String action, String tree, String set) throws IOException;

  abstract float[] answers();

  final void serve() throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line; (line = in.readLine()) != null; ) {
      long nanos = 0;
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
