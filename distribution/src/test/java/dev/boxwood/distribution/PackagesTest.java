package dev.boxwood.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.MethodRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.Utf8Entry;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds what the packages of every module may use, by reading their class files. */
class PackagesTest {
  private static final Pattern INTERNAL_CLASS =
      Pattern.compile("dev/boxwood/((\\w+/internal|cli)(/[a-z]\\w*)*)/[A-Z]");

  private static final List<String> RUNTIME_ORDER =
      Stream.of(
              "geometry tree file step surface scene ray proximity sweep collision inside grid"
                  .split(" "))
          .map("runtime/internal/"::concat)
          .toList();

  private static final List<ClassModel> CLASSES = new ArrayList<>();

  /** For each internal package, the others that it uses. */
  private static final Map<String, Set<String>> USES = new TreeMap<>();

  @BeforeAll
  static void readClasses() throws IOException {
    try (DirectoryStream<Path> modules = Files.newDirectoryStream(Path.of(".."), "{proto,bvh-*}")) {
      for (Path module : modules) {
        try (Stream<Path> files = Files.walk(module.resolve("target/classes/dev"))) {
          for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
            add(ClassFile.of().parse(file));
          }
        }
      }
    }
  }

  private static void add(ClassModel type) {
    CLASSES.add(type);
    Matcher own = INTERNAL_CLASS.matcher(type.thisClass().asInternalName());
    if (own.lookingAt()) {
      Set<String> used = USES.computeIfAbsent(own.group(1), _ -> new TreeSet<>());
      for (PoolEntry entry : type.constantPool()) {
        if (entry instanceof Utf8Entry text) {
          INTERNAL_CLASS.matcher(text).results().forEach(name -> used.add(name.group(1)));
        }
      }
      used.remove(own.group(1));
    }
  }

  @Test
  void internalPackagesHaveNoCycles() {
    assertTrue(USES.get("cli").contains("cli/table"), USES::toString);
    Map<String, Set<String>> left = new TreeMap<>(USES);
    while (left.values().removeIf(used -> used.stream().noneMatch(left::containsKey))) {
      // What cannot be peeled off from below is in a cycle, or uses one.
    }
    assertEquals(Map.of(), left);
  }

  @Test
  void theRuntimesPackagesUseOnlyThoseBeforeThem() {
    for (int i = 0; i < RUNTIME_ORDER.size(); i++) {
      Set<String> used = USES.getOrDefault(RUNTIME_ORDER.get(i), Set.of());
      List<String> later = RUNTIME_ORDER.stream().skip(i).filter(used::contains).toList();
      assertEquals(List.of(), later, RUNTIME_ORDER.get(i) + " uses later packages");
    }
    assertTrue(USES.get("runtime/internal/file").contains("runtime/internal/tree"));
  }

  @Test
  void onlyTheCommandEndsTheJvmOrHooksItsEnd() {
    Set<String> callers = new TreeSet<>();
    for (ClassModel type : CLASSES) {
      for (PoolEntry entry : type.constantPool()) {
        if (entry instanceof MethodRefEntry method
            && method.owner().asInternalName().matches("java/lang/(Runtime|System)")
            && method.name().stringValue().matches("addShutdownHook|exit|halt")) {
          callers.add(type.thisClass().asInternalName());
        }
      }
    }
    assertEquals(Set.of("dev/boxwood/cli/Main"), callers);
  }
}
