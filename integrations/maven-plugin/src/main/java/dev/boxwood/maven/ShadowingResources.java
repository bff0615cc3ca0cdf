package dev.boxwood.maven;

import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.DirectoryScanner;

/** Catches a resource, such as a file once baked by hand, that would replace a fresh output. */
final class ShadowingResources {
  private ShadowingResources() {}

  static void refuse(MavenProject project, Path manifest) throws IOException, MojoFailureException {
    Set<File> outputs = outputs(manifest);
    Path classes = Path.of(project.getBuild().getOutputDirectory());
    for (Resource resource : project.getResources()) {
      File from = new File(resource.getDirectory());
      File to = classes.resolve(Objects.toString(resource.getTargetPath(), "")).toFile();
      for (String name : names(resource)) {
        if (outputs.contains(new File(to, name).getCanonicalFile())) {
          throw new MojoFailureException(
              new File(from, name) + " would replace the baked mesh of that name; delete one");
        }
      }
    }
  }

  private static Set<File> outputs(Path manifest) throws IOException {
    Properties listed = new Properties();
    try (InputStream in = Files.newInputStream(manifest)) {
      listed.load(in);
    }
    Path real = manifest.toRealPath();
    return listed.stringPropertyNames().stream()
        .map(name -> real.resolveSibling(name).normalize().toFile())
        .collect(toSet());
  }

  private static String[] names(Resource resource) {
    if (!new File(resource.getDirectory()).isDirectory()) {
      return new String[0];
    }
    DirectoryScanner scanner = new DirectoryScanner();
    scanner.setBasedir(resource.getDirectory());
    if (!resource.getIncludes().isEmpty()) {
      scanner.setIncludes(resource.getIncludes().toArray(String[]::new));
    }
    scanner.setExcludes(resource.getExcludes().toArray(String[]::new));
    scanner.scan();
    return scanner.getIncludedFiles();
  }
}
