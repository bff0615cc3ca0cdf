package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bvh;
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

  @Parameters(paramLabel = "MESH.obj", description = "Meshes to look at from around them.")
  List<Path> meshes = new ArrayList<>();

  @Option(
      names = "--inside",
      paramLabel = "ROOM.obj",
      description = "A mesh to look at from inside.")
  List<Path> interiors = new ArrayList<>();

  @Option(names = "--only", paramLabel = "REGEX", description = "Run the rows whose names match.")
  Pattern only = Pattern.compile("");

  @Option(names = "--rounds", description = "Timed goes at each job; the best counts. Default: 7.")
  int rounds = 7;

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
    meshes.addAll(interiors);
    if (meshes.isEmpty() || rounds < 1) {
      CommandLine.usage(this, System.err);
      return 2;
    }
    List<Row> rows = Row.all().stream().filter(row -> only.matcher(row.name()).find()).toList();
    Set<Job> jobs = new LinkedHashSet<>();
    for (Row row : rows) {
      jobs.add(row.ours());
      jobs.addAll(row.against());
    }
    List<Map<Job, Double>> times = new ArrayList<>();
    Path scratch = Files.createTempDirectory("boxwood-benchmark");
    try (Workers workers = new Workers(Path.of(System.getProperty("embree.worker")))) {
      for (Path mesh : meshes) {
        Folder folder = new Folder(Files.createDirectory(scratch.resolve("mesh" + times.size())));
        Preparation.prepare(mesh, interiors.contains(mesh), folder);
        describe(mesh, folder);
        times.add(measure(jobs, workers, folder));
      }
    } catch (IOException e) {
      System.err.println(e);
      return 1;
    } finally {
      PathUtils.deleteDirectory(scratch);
    }
    printRatios(rows, times);
    return disagreed ? 1 : 0;
  }

  private static void describe(Path mesh, Folder folder) throws IOException {
    try (Bvh bvh = Bvh.open(folder.baked("default"))) {
      int triangles = bvh.info().mesh().triangles();
      System.out.printf(
          "%n%s: %,d triangles, %.1f bytes each%n",
          mesh.getFileName(), triangles, (double) bvh.info().fileBytes() / triangles);
    }
  }

  private Map<Job, Double> measure(Set<Job> jobs, Workers workers, Folder folder)
      throws IOException {
    Map<Job, Agreement> agreements = new LinkedHashMap<>();
    for (Job job : jobs) {
      double spent = workers.time(job, folder);
      if (job.peer() != Peer.EMBREE && warm.add(job)) {
        double seconds = job.action().equals("build") ? BUILD_WARM_UP_SECONDS : WARM_UP_SECONDS;
        for (int go = 0; go < 3 || spent < seconds; go++) {
          spent += workers.time(job, folder);
        }
      }
      if (job.hasRays()) {
        agreements.put(job, Agreement.check(job, workers.answers(job.peer(), folder), folder));
      }
    }
    Map<Job, Double> best = new LinkedHashMap<>();
    for (int round = 0; round < rounds; round++) {
      for (Job job : jobs) {
        best.merge(job, workers.time(job, folder), Math::min);
      }
    }
    best.forEach((job, seconds) -> report(job, seconds, agreements));
    return best;
  }

  private void report(Job job, double seconds, Map<Job, Agreement> agreements) {
    Agreement agreement = agreements.get(job);
    if (agreement == null) {
      System.out.printf("  %-44s %8.2f ms%n", job, 1e3 * seconds);
      return;
    }
    System.out.printf(
        "  %-44s %8.2f M/s  %d of %d differ, %d not at an edge or a tie%n",
        job,
        agreement.rays() / seconds / 1e6,
        agreement.differing(),
        agreement.rays(),
        agreement.unexplained());
    if (job.peer() == Peer.EMBREE) {
      boolean isReference = job.tree().equals("watertight") && !job.action().equals("points");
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
        double theirs = Collections.min(row.against().stream().map(seconds::get).toList());
        ratios.add(theirs / Objects.requireNonNull(seconds.get(row.ours())));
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
