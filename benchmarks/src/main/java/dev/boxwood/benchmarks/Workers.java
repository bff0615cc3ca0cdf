package dev.boxwood.benchmarks;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Starts each peer's process when it is first needed, and talks to it. */
final class Workers implements AutoCloseable {
  private final String classPath;
  private final boolean cpuTime;
  private final Map<Peer, Process> processes = new EnumMap<>(Peer.class);
  private final Map<Peer, Folder> loaded = new EnumMap<>(Peer.class);

  Workers(String classPath, boolean cpuTime) {
    this.classPath = classPath;
    this.cpuTime = cpuTime;
  }

  /** Has one go at a job, and returns the seconds for each ray, or for all if it has no rays. */
  double time(Job job, Folder folder) throws IOException {
    if (!folder.equals(loaded.put(job.peer(), folder))) {
      ask(job.peer(), "load " + folder.path());
    }
    return ask(job.peer(), job.action() + " " + job.tree() + " " + job.set());
  }

  /** Returns the answers to the job that a peer did last. */
  float[] answers(Peer peer, Folder folder) throws IOException {
    ask(peer, "answers");
    return folder.floats("answers");
  }

  private double ask(Peer peer, String line) throws IOException {
    Process process = processes.get(peer);
    if (process == null) {
      List<String> command = peer.worker(classPath);
      command.add(cpuTime ? "cpu" : "wall");
      ProcessBuilder builder = new ProcessBuilder(command);
      process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
      processes.put(peer, process);
    }
    process.outputWriter().append(line).append('\n').flush();
    String reply = process.inputReader().readLine();
    if (reply == null) {
      throw new IOException(peer + " ended during: " + line);
    }
    return Double.parseDouble(reply);
  }

  @Override
  public void close() {
    processes.values().forEach(Process::destroy);
  }
}
