package dev.boxwood.builder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RevisionTest {
  @TempDir Path folder;

  @Test
  void anOutputIsCurrentOnlyForTheCodeThatBakedIt() throws Exception {
    Path obj = Files.writeString(folder.resolve("a.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    Path out = folder.resolve("a.bvhpb");
    Path jar = folder.resolve("builder.jar");
    Path classes = Path.of(Baker.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String[] pack = {"cf", jar.toString(), "-C", classes.toString(), "dev"};
    assertEquals(0, ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, pack));

    bakeWith(jar, obj, out);
    assertTrue(Baker.isCurrent(obj, out, BuildOptions.defaults()));

    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      Files.writeString(files.getPath("dev/boxwood/builder/internal/Fix.class"), "a fix");
    }
    bakeWith(jar, obj, out);
    assertFalse(Baker.isCurrent(obj, out, BuildOptions.defaults()));
  }

  private static void bakeWith(Path jar, Path obj, Path out)
      throws IOException, ReflectiveOperationException {
    List<URL> path = new ArrayList<>(List.of(jar.toUri().toURL()));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    try (var loader =
        new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      loader
          .loadClass(Baker.class.getName())
          .getMethod("bake", Path.class, Path.class)
          .invoke(null, obj, out);
    }
  }
}
