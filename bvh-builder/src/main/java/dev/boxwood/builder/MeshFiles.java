package dev.boxwood.builder;

import dev.boxwood.builder.internal.Revision;
import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.obj.ObjReader;
import dev.boxwood.builder.internal.ply.PlyReader;
import dev.boxwood.builder.internal.stl.StlReader;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Hands each file to the reader that recognizes its content. */
final class MeshFiles {
  private static final List<MeshReader> READERS = readers();

  /** That of a reader's own code. The builder's is in every file's settings anyway. */
  private static final ClassValue<Long> REVISIONS =
      new ClassValue<>() {
        @Override
        protected Long computeValue(Class<?> reader) {
          return reader.getName().startsWith(Revision.class.getPackageName())
              ? 1
              : Revision.of(reader);
        }
      };

  private MeshFiles() {}

  static Mesh read(Path path, int threads, Progress progress) throws IOException {
    int useful = Math.min(threads, Runtime.getRuntime().availableProcessors());
    return Pool.run(
        useful,
        () -> {
          try (MeshSource source = new MeshSource(path, useful, progress)) {
            MeshReader reader = readerOf(source);
            Mesh mesh = reader.read(source);
            return new Mesh(mesh.data(), source.files(), digest(source, reader));
          } catch (GeometryException e) {
            throw new MeshException(path, e.line, String.valueOf(e.getMessage()));
          }
        });
  }

  /** Returns the digest that reading the mesh would record, without decoding its geometry. */
  static byte[] digest(Path path) throws IOException {
    try (MeshSource source = MeshSource.open(path)) {
      MeshReader reader = readerOf(source);
      reader.findDependencies(source);
      return digest(source, reader);
    } catch (MeshException | GeometryException e) {
      // Reading the mesh will say what is wrong.
      return new byte[0];
    }
  }

  /** Is empty, which matches nothing, if a change to the reader could go unnoticed. */
  private static byte[] digest(MeshSource source, MeshReader reader) throws IOException {
    long revision = REVISIONS.get(reader.getClass());
    byte[] digest = source.digest(revision);
    return revision == Revision.UNKNOWN ? new byte[0] : digest;
  }

  private static MeshReader readerOf(MeshSource source) {
    for (MeshReader reader : READERS) {
      if (reader.recognizes(source)) {
        return reader;
      }
    }
    throw new AssertionError("the OBJ reader takes any file");
  }

  private static List<MeshReader> readers() {
    List<MeshReader> readers = new ArrayList<>();
    for (MeshReader reader : ServiceLoader.load(MeshReader.class, Mesh.class.getClassLoader())) {
      readers.add(reader);
    }
    readers.addAll(List.of(new PlyReader(), new StlReader(), new ObjReader()));
    return readers;
  }
}
