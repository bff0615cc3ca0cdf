package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bvh;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs every job on every mesh, the peers taking turns, and prints the ratios. */
@Command(name = "benchmarks/run", description = "Times Boxwood beside Embree and jMonkeyEngine.")
final class PeerBenchmark implements Callable<Integer> {
  /** A JVM repeats a job for this long before its first timed go at it. */
  private static final double WARM_UP_SECONDS = 1;

  /** A build has far more code to compile, and leaves the JIT no core. */
  private static final double BUILD_WARM_UP_SECONDS = 5;

  private static final double TURN_SECONDS = 0.1;

  /** A slow job has no more goes once it has been timed for this long. */
  private static final double ENOUGH_SECONDS = 1.5;

  /** A rival has no more goes once it trails the best by this share, divided by the goes so far. */
  private static final double MARGIN = 0.4;

  @Parameters(paramLabel = "MESH.obj", description = "Meshes to look at from around them.")
  List<Path> meshes = new ArrayList<>();

  @Option(
      names = "--inside",
      paramLabel = "ROOM.obj",
      description = "A mesh to look at from inside.")
  List<Path> interiors = new ArrayList<>();

  @Option(names = "--flat", description = "Add a generated flat, seen from inside.")
  boolean flat;

  @Option(names = "--trees", description = "Time the default tree beside Boxwood's other trees.")
  boolean trees;

  @Option(names = "--only", paramLabel = "REGEX", description = "Run the rows whose names match.")
  Pattern only = Pattern.compile("");

  @Option(names = "--rounds", description = "Timed goes at each job; the best counts. Default: 5.")
  int rounds = 5;

  @Option(
      names = "--keep",
      paramLabel = "FOLDER",
      description = "Keep the baked files and rays here, and use those that are there.")
  @Nullable Path keep;

  @Option(
      names = "--classes",
      paramLabel = "PATH",
      description = "Time these classes in place of the built ones of the same names.")
  @Nullable String classes;

  @Option(
      names = "--cpu-time",
      description = "Time queries by their thread's processor time, for a busy machine.")
  boolean cpuTime;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final Set<Job> warm = new LinkedHashSet<>();
  private boolean disagreed;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new PeerBenchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    List<Row> rows =
        (trees ? Row.trees() : Row.peers())
            .stream().filter(row -> only.matcher(row.name()).find()).toList();
    if ((meshes.isEmpty() && interiors.isEmpty() && !flat) || rows.isEmpty() || rounds < 1) {
      CommandLine.usage(this, System.err);
      return 2;
    }
    String classPath =
        (classes == null ? "" : classes + File.pathSeparator)
            + System.getProperty("java.class.path");
    List<Map<Job, Double>> times = new ArrayList<>();
    Path scratch =
        keep == null
            ? Files.createTempDirectory("boxwood-benchmark")
            : Files.createDirectories(keep);
    try (Workers workers = new Workers(classPath, cpuTime)) {
      if (flat) {
        interiors.add(Flat.write(scratch.resolve("flat.obj")));
      }
      meshes.addAll(interiors);
      for (Path mesh : meshes) {
        times.add(measure(rows, workers, prepare(mesh, jobs(rows), scratch)));
      }
    } catch (IOException e) {
      System.err.println(e);
      return 1;
    } finally {
      if (keep == null) {
        PathUtils.deleteDirectory(scratch);
      }
    }
    printRatios(rows, times);
    return disagreed ? 1 : 0;
  }

  private static Set<Job> jobs(List<Row> rows) {
    Set<Job> jobs = new LinkedHashSet<>();
    for (Row row : rows) {
      jobs.add(row.ours());
      jobs.addAll(row.against());
    }
    return jobs;
  }

  private Folder prepare(Path mesh, Set<Job> jobs, Path scratch) throws IOException {
    boolean inside = interiors.contains(mesh);
    String name = PathUtils.getBaseName(mesh) + (inside ? "-inside" : "");
    Path place = keep == null ? Files.createTempDirectory(scratch, name) : scratch.resolve(name);
    Folder folder = new Folder(Files.createDirectories(place));
    Preparation preparation = new Preparation(mesh, inside, folder);
    try (Bvh bvh = Bvh.open(folder.baked("default"))) {
      for (Job job : jobs) {
        if (job.hasRays()) {
          preparation.bake(job.bakedTree());
          preparation.addSet(job.set(), bvh);
        }
      }
      int triangles = bvh.info().mesh().triangles();
      System.out.printf(
          "%n%s: %,d triangles, %.1f bytes each%n",
          mesh.getFileName(), triangles, (double) bvh.info().fileBytes() / triangles);
    }
    return folder;
  }

  private Map<Job, Double> measure(List<Row> rows, Workers workers, Folder folder)
      throws IOException {
    Set<Job> jobs = jobs(rows);
    Map<Job, Agreement> agreements = new LinkedHashMap<>();
    Map<Job, Double> best = new LinkedHashMap<>();
    for (int round = 1; round <= rounds; round++) {
      for (Job job : List.copyOf(jobs)) {
        warmUp(job, workers, folder);
        best.merge(job, turn(job, workers, folder), Math::min);
        if (job.hasRays()) {
          if (round == 1) {
            agreements.put(job, Agreement.check(job, workers.answers(job.peer(), folder), folder));
          }
          int rays = Objects.requireNonNull(agreements.get(job)).rays();
          if (least(List.of(job), best) * rays * round > ENOUGH_SECONDS) {
            jobs.remove(job);
          }
        }
      }
      double margin = 1 + MARGIN / round;
      jobs.removeIf(job -> rows.stream().noneMatch(row -> matters(job, row, best, margin)));
    }
    best.forEach((job, seconds) -> report(job, seconds, agreements));
    return best;
  }

  /** Returns the best time of a turn, in which brief work with no rays has several goes. */
  private static double turn(Job job, Workers workers, Folder folder) throws IOException {
    double best = Double.POSITIVE_INFINITY;
    long start = System.nanoTime();
    do {
      best = Math.min(best, workers.time(job, folder));
    } while (!job.hasRays() && System.nanoTime() - start < 1e9 * TURN_SECONDS);
    return best;
  }

  private void warmUp(Job job, Workers workers, Folder folder) throws IOException {
    if (job.peer() != Peer.EMBREE && warm.add(job.code())) {
      double seconds = job.action().equals("build") ? BUILD_WARM_UP_SECONDS : WARM_UP_SECONDS;
      long start = System.nanoTime();
      for (int go = 0; go < 3 || System.nanoTime() - start < 1e9 * seconds; go++) {
        workers.time(job, folder);
      }
    }
  }

  private static boolean matters(Job job, Row row, Map<Job, Double> times, double margin) {
    return row.ours().equals(job)
        || (row.against().contains(job)
            && least(List.of(job), times) < margin * least(row.against(), times));
  }

  private static double least(List<Job> jobs, Map<Job, Double> times) {
    return Collections.min(jobs.stream().map(times::get).toList());
  }

  private void report(Job job, double seconds, Map<Job, Agreement> agreements) {
    Agreement agreement = agreements.get(job);
    if (agreement == null) {
      System.out.printf("  %-44s %8.2f ms%n", job, 1e3 * seconds);
      return;
    }
    System.out.printf(
        "  %-44s %8.3f M/s  %d of %d differ, %d not at an edge or a tie%n",
        job, 1e-6 / seconds, agreement.differing(), agreement.rays(), agreement.unexplained());
    if (job.peer() == Peer.EMBREE) {
      boolean isReference =
          Set.of("watertight", "quads").contains(job.tree()) && !job.action().equals("points");
      disagreed |=
          isReference
              && (agreement.unexplained() > 0 || agreement.differing() > agreement.rays() / 1e5);
    } else if (job.peer() != Peer.JME) {
      disagreed |= agreement.differing() > 0;
    }
  }

  private void printRatios(List<Row> rows, List<Map<Job, Double>> times) {
    System.out.printf("%n%-48s %7s %7s", "Speed ratio", "geomean", "worst");
    meshes.forEach(mesh -> System.out.printf(" %10.10s", mesh.getFileName()));
    System.out.println();
    for (Row row : rows) {
      List<Double> ratios = new ArrayList<>();
      for (Map<Job, Double> seconds : times) {
        ratios.add(least(row.against(), seconds) / Objects.requireNonNull(seconds.get(row.ours())));
      }
      double mean = Math.exp(ratios.stream().mapToDouble(Math::log).average().orElseThrow());
      System.out.printf("%-48s %7.2f %7.2f", row.name(), mean, Collections.min(ratios));
      ratios.forEach(ratio -> System.out.printf(" %10.2f", ratio));
      System.out.println();
    }
    if (disagreed) {
      System.out.println("The hits do not agree; see above.");
    }
  }
}
