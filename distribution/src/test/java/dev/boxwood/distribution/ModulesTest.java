package dev.boxwood.distribution;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the libraries' names, exports and the directions of their dependencies. */
class ModulesTest {
  private static final String VERSION = System.getProperty("archive.name").replace("boxwood", "");

  @ParameterizedTest
  @CsvSource({
    "proto, proto, ''",
    "bvh-runtime, runtime, proto",
    "bvh-tracer, tracer, runtime",
    "bvh-builder, builder, proto runtime tracer"
  })
  void eachLibraryExportsOnePackageAndDependsDownward(String artifact, String name, String below)
      throws IOException {
    ModuleDescriptor module = module(artifact);
    assertEquals("dev.boxwood." + name, module.name());
    assertEquals(List.of(module.name()), module.exports().stream().map(e -> e.source()).toList());
    List<String> ours =
        module.requires().stream()
            .map(r -> r.name())
            .filter(n -> n.startsWith("dev.boxwood."))
            .map(n -> n.replace("dev.boxwood.", ""))
            .sorted()
            .toList();
    assertEquals(below, String.join(" ", ours));
    assertTrue(Files.exists(jar(artifact, "-sources")));
    try (ZipFile javadoc = new ZipFile(jar(artifact, "-javadoc").toFile())) {
      assertEquals(
          List.of("dev/boxwood/" + name + "/package-summary.html"),
          javadoc.stream()
              .map(e -> e.getName())
              .filter(n -> n.endsWith("/package-summary.html"))
              .toList());
    }
  }

  @Test
  void theRuntimeNeedsNoLibraryButTheSchema() {
    Set<String> needed =
        module("bvh-runtime").requires().stream()
            .filter(r -> !r.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
            .map(r -> r.name())
            .filter(name -> !name.matches("(java|jdk)\\..*"))
            .collect(toSet());
    assertEquals(Set.of("dev.boxwood.proto"), needed);
  }

  @Test
  void inTheBuilderOnlyTheComparisonAndTheCommandsUseTheRuntimeAndTracer() {
    assertUsedOnlyBy(
        "dev\\.boxwood\\.(runtime|tracer)\\..*", "(cli\\.|internal\\.compare\\.|Comparison).*");
  }

  @Test
  void onlyTheCommandsUseTheCommandLineLibraries() {
    assertUsedOnlyBy("(picocli|me\\.tongfei|dev\\.boxwood\\.builder\\.cli)\\..*", "cli\\..*");
  }

  private static void assertUsedOnlyBy(String used, String allowedUsers) {
    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report, true);
    // The classes without their descriptor, whose modules jdeps would want too.
    Path classes = Path.of("..", "bvh-builder", "target", "classes", "dev");
    ToolProvider jdeps = ToolProvider.findFirst("jdeps").orElseThrow();
    assertEquals(0, jdeps.run(out, out, "-verbose:class", "-e", used, classes.toString()));
    String prefix = "dev.boxwood.builder.";
    List<String> users =
        report
            .toString()
            .lines()
            .map(String::strip)
            .filter(line -> line.startsWith(prefix))
            .map(line -> line.substring(prefix.length()))
            .toList();
    assertTrue(users.size() > 1, report::toString);
    assertEquals(List.of(), users.stream().filter(user -> !user.matches(allowedUsers)).toList());
  }

  private static ModuleDescriptor module(String artifact) {
    return ModuleFinder.of(jar(artifact, "")).findAll().iterator().next().descriptor();
  }

  private static Path jar(String artifact, String classifier) {
    return Path.of("..", artifact, "target", artifact + VERSION + classifier + ".jar");
  }
}
