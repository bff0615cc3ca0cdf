package dev.boxwood.builder.internal.obj;

import de.javagl.obj.MtlReader;
import dev.boxwood.builder.internal.UserText;
import dev.boxwood.proto.Material;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The MTL files of a mesh. Nothing in them is an error. Their statements go to de.javagl's reader
 * one at a time, so that a bad one costs only itself.
 */
final class MaterialLibrary {
  private static final String TEXTURE = "map_kd";

  private record Statement(String file, long line, String keyword, String rest) {}

  /** The files that were found. */
  final List<Path> paths = new ArrayList<>();

  private final Path obj;
  private final List<String> warnings;
  private final Map<String, Collection<Statement>> definitions = new HashMap<>();
  private final Set<String> unreadFiles = new LinkedHashSet<>();

  private MaterialLibrary(Path obj, List<String> warnings) {
    this.obj = obj;
    this.warnings = warnings;
  }

  /** Reads the files that the mtllib statements name, and adds their text to the digest. */
  static MaterialLibrary load(
      Path obj, Collection<String> statements, SourceDigest digest, List<String> warnings) {
    MaterialLibrary library = new MaterialLibrary(obj, warnings);
    Set<String> files = new LinkedHashSet<>();
    for (String statement : statements) {
      library.find(statement, files);
    }
    if (files.isEmpty() && !library.unreadFiles.isEmpty()) {
      library.findRenamed(files);
    }
    for (String file : files) {
      library.paths.add(obj.resolveSibling(file));
      try (TextSource source = new TextSource(library.paths.getLast(), digest)) {
        library.read(file, source);
      } catch (IOException | SyntaxException e) {
        library.unreadFiles.add(file);
      }
    }
    library.warn("missing or unreadable material file", library.unreadFiles);
    return library;
  }

  /** Returns a material for each name, with defaults for whatever the files do not give. */
  List<Material> materials(List<String> names) {
    List<Material> materials = new ArrayList<>();
    List<String> undefined = new ArrayList<>();
    List<String> badLines = new ArrayList<>();
    Set<String> textures = new LinkedHashSet<>();
    for (String name : names) {
      Material.Builder material = Materials.defaults(name);
      for (Statement statement : definitions.getOrDefault(name, List.of())) {
        if (!apply(statement, material)) {
          badLines.add(statement.file() + ":" + statement.line());
        }
      }
      if (!definitions.containsKey(name) && unreadFiles.isEmpty()) {
        undefined.add(name);
      }
      textures.add(material.getDiffuseTexture());
      materials.add(material.build());
    }
    textures.removeIf(texture -> texture.isEmpty() || FileReferences.exists(obj, texture));
    warn("undefined material", undefined);
    warn("bad material statement", badLines);
    warn("missing texture", textures);
    return materials;
  }

  /** One statement may name several files, or one with spaces in its name. */
  private void find(String statement, Set<String> files) {
    if (!statement.isEmpty() && !findOne(statement, files)) {
      for (String name : statement.split("(?i)(?<=\\.mtl\"?) +", -1)) {
        if (!findOne(name, files)) {
          unreadFiles.add(name);
        }
      }
    }
  }

  private boolean findOne(String reference, Set<String> files) {
    String path = FileReferences.portable(reference);
    for (String candidate : List.of(path, FileReferences.fileName(path))) {
      if (FileReferences.exists(obj, candidate)) {
        files.add(candidate);
        return true;
      }
    }
    return false;
  }

  /** People rename the two files together, which leaves the old name in the OBJ. */
  private void findRenamed(Set<String> files) {
    String twin = String.valueOf(obj.getFileName()).replaceFirst("(?i)(\\.obj)?(\\.gz)?$", ".mtl");
    if (findOne(twin, files)) {
      String missing = UserText.quote(unreadFiles.iterator().next());
      warnings.add("read " + UserText.quote(twin) + " in place of the missing " + missing);
      unreadFiles.clear();
    }
  }

  private void read(String file, TextSource source) throws IOException, SyntaxException {
    Deque<Statement> current = new ArrayDeque<>();
    long firstLine = 1;
    for (TextBlock block = new TextBlock(); source.next(block); ) {
      Lexer lexer = new Lexer(block);
      while (lexer.nextStatement()) {
        long line = firstLine + lexer.line();
        String keyword = lexer.field().toLowerCase(Locale.ROOT);
        String rest = lexer.rest();
        switch (keyword) {
          case "newmtl" -> {
            current = new ArrayDeque<>();
            definitions.putIfAbsent(Names.name(rest), current);
          }
          case TEXTURE, "kd", "ks", "ke", "tf", "ns", "ni", "d", "illum" ->
              current.add(new Statement(file, line, keyword, rest));
          // Exporters disagree on what Tr means, so it goes first, where d overrides it.
          case "tr" -> current.addFirst(new Statement(file, line, keyword, rest));
          default -> {}
        }
      }
      firstLine += lexer.line();
    }
  }

  private static String numbers(String rest) {
    int comment = rest.indexOf('#');
    return (comment < 0 ? rest : rest.substring(0, comment)).replace(", ", " ").replace(',', '.');
  }

  private static boolean apply(Statement statement, Material.Builder material) {
    if (statement.keyword().equals(TEXTURE)) {
      String folder = statement.file().substring(0, statement.file().lastIndexOf('/') + 1);
      String texture = FileReferences.portable(textureFile(statement.rest()));
      material.setDiffuseTexture(texture.isEmpty() ? "" : folder + texture);
      return true;
    }
    String numbers = numbers(statement.rest());
    // The reader passes over a colour's words in silence.
    if (!numbers.matches("(-halo)?[-+.0-9eE ]+")) {
      return false;
    }
    String text = "newmtl m\n" + statement.keyword() + " " + numbers;
    try {
      return Materials.copy(MtlReader.read(new StringReader(text)).getFirst(), material);
    } catch (IOException | RuntimeException e) {
      // The reader throws unchecked exceptions for values that are missing.
      return false;
    }
  }

  /** Skips the options before a file name. The reader would keep only the name's last word. */
  private static String textureFile(String rest) {
    List<String> words = List.of(Names.withoutComment(rest).split(" ", -1));
    int first = 0;
    while (first < words.size() - 1
        && words.getFirst().startsWith("-")
        && words.get(first).matches("-[a-z]+|[-+.,0-9]*|on|off|[rgbmlz]")) {
      first++;
    }
    return String.join(" ", words.subList(first, words.size()));
  }

  private void warn(String noun, Collection<String> items) {
    if (!items.isEmpty()) {
      warnings.add(
          Skipped.count(items.size(), noun)
              + ": "
              + UserText.quote(items.iterator().next())
              + (items.size() > 1 ? " and others" : ""));
    }
  }
}
