package dev.boxwood.distribution;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the libraries' names, exports and the directions of their dependencies. */
class ModulesTest {
  private static final String VERSION = System.getProperty("archive.name").replace("boxwood", "");

  @ParameterizedTest
  @CsvSource({
    "proto, proto, ''",
    "bvh-runtime, runtime, proto",
    "bvh-tracer, tracer, runtime",
    "bvh-builder, builder, proto runtime",
    "bvh-gltf, gltf, builder"
  })
  void eachLibraryExportsOnePackageAndDependsDownward(String artifact, String name, String below)
      throws IOException {
    ModuleDescriptor module = module(artifact);
    assertEquals("dev.boxwood." + name, module.name());
    assertEquals(
        List.of(module.name()),
        module.exports().stream().filter(e -> !e.isQualified()).map(e -> e.source()).toList());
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
  void aProgramThatOnlyBakesGetsFewJarsAndNoDesktop() {
    ModuleFinder jars =
        ModuleFinder.of(
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(jar -> jar.toString().endsWith(".jar"))
                .toArray(Path[]::new));
    Set<String> needed = new TreeSet<>();
    addRequired("dev.boxwood.builder", ModuleFinder.compose(ModuleFinder.ofSystem(), jars), needed);
    assertFalse(needed.contains("java.desktop"), needed::toString);
    needed.removeIf(name -> name.matches("(java|jdk|dev\\.boxwood)\\..*"));
    assertEquals(
        Set.of("ch.randelshofer.fastdoubleparser", "obj", "org.apache.commons.io"), needed);
  }

  /** They run on the class path, where nothing else would stop them. */
  @ParameterizedTest
  @ValueSource(strings = {"maven-plugin", "spark"})
  void integrationsUseThePublicApiAlone(String name) throws IOException {
    Pattern hidden =
        Pattern.compile("import (static )?dev\\.boxwood\\.(proto|cli|\\w+\\.internal)");
    try (Stream<Path> files = Files.walk(Path.of("..", "integrations", name, "src", "main"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertFalse(hidden.matcher(Files.readString(file)).find(), file::toString);
      }
    }
  }

  private static void addRequired(String name, ModuleFinder finder, Set<String> found) {
    if (found.add(name)) {
      finder.find(name).orElseThrow().descriptor().requires().stream()
          .filter(r -> !r.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
          .forEach(r -> addRequired(r.name(), finder, found));
    }
  }

  private static ModuleDescriptor module(String artifact) {
    return ModuleFinder.of(jar(artifact, "")).findAll().iterator().next().descriptor();
  }

  private static Path jar(String artifact, String classifier) {
    return Path.of("..", artifact, "target", artifact + VERSION + classifier + ".jar");
  }
}
