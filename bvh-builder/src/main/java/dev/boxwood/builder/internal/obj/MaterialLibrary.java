package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.builder.MeshSource;
import dev.boxwood.builder.Progress;
import dev.boxwood.builder.internal.UserText;
import dev.boxwood.builder.internal.mesh.Counts;
import dev.boxwood.builder.internal.mesh.FileReferences;
import dev.boxwood.builder.internal.source.Lines;
import dev.boxwood.builder.internal.source.SourceStream;
import dev.boxwood.builder.internal.source.SyntaxException;
import dev.boxwood.runtime.Material;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The MTL files of a mesh. Nothing in them is an error. */
final class MaterialLibrary {
  private final Path obj;
  private final LibrarySearch search;
  private final Map<String, MtlDefinition> definitions = new HashMap<>();
  private long badLines;
  private String firstBadLine = "";

  /** Finds the files, and makes the mesh depend on them. */
  MaterialLibrary(MeshSource source, LibraryNames names) throws IOException {
    obj = source.path();
    search = new LibrarySearch(obj, names);
    for (String file : search.files.values()) {
      try {
        source.dependOn(obj.resolveSibling(file));
      } catch (IOException e) {
        search.missing.add(file);
      }
    }
  }

  /** Reads the files, and defines those of the named materials that they have. */
  void define(Set<String> names, MeshBuilder mesh) {
    for (String file : search.files.values()) {
      try (SourceStream bytes = SourceStream.open(obj.resolveSibling(file), Progress.NONE)) {
        read(file, new Lines(bytes, bytes.size(), 1), names);
      } catch (IOException | SyntaxException e) {
        search.missing.add(file);
      }
    }
    List<String> undefined = new ArrayList<>();
    Set<String> textures = new LinkedHashSet<>();
    for (String name : names) {
      MtlDefinition definition = definitions.get(name);
      if (definition != null) {
        Material material = definition.finish();
        mesh.define(material);
        textures.add(material.diffuseTexture());
      } else if (search.missing.isEmpty()) {
        undefined.add(name);
      }
    }
    textures.removeIf(texture -> texture.isEmpty() || FileReferences.exists(obj, texture));
    search.warnings.forEach(mesh::warn);
    warn(mesh, "missing or unreadable material file", search.missing);
    warn(mesh, "undefined material", undefined);
    warn(mesh, "bad material statement", badLines, firstBadLine);
    warn(mesh, "missing texture", textures);
  }

  private void read(String file, Lines lines, Set<String> names)
      throws IOException, SyntaxException {
    MtlDefinition current = null;
    while (lines.next()) {
      long line = lines.number();
      String keyword = lines.lexer().field().toLowerCase(Locale.ROOT);
      String rest = lines.lexer().rest();
      if (keyword.equals("newmtl")) {
        String name = Names.name(rest);
        current = null;
        if (names.contains(name) && !definitions.containsKey(name)) {
          current = new MtlDefinition(name, statement -> texture(file, statement));
          definitions.put(name, current);
        }
      } else if (current != null && !current.apply(keyword, rest) && badLines++ == 0) {
        firstBadLine = file + ":" + line;
      }
    }
  }

  private String texture(String library, String statement) {
    return beside(
        library,
        TextureStatement.fileName(
            statement, name -> FileReferences.exists(obj, beside(library, name))));
  }

  /** Returns the path, from the OBJ's folder, of a file that a library names. */
  private static String beside(String library, String reference) {
    String path = FileReferences.portable(reference);
    return path.isEmpty() ? "" : library.substring(0, library.lastIndexOf('/') + 1) + path;
  }

  private static void warn(MeshBuilder mesh, String noun, Collection<String> items) {
    warn(mesh, noun, items.size(), items.isEmpty() ? "" : items.iterator().next());
  }

  private static void warn(MeshBuilder mesh, String noun, long count, String first) {
    if (count > 0) {
      mesh.warn(
          Counts.of(count, noun) + ": " + UserText.quote(first) + (count > 1 ? " and others" : ""));
    }
  }
}
