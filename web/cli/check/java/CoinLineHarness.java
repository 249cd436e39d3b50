// Calls a student's Java on request. compiled-runner.ts describes the requests and the replies.
// The program's classes share this package, so every name is imported singly, which hides theirs.
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;

public class CoinLineHarness {
  /** Programs often close their output, and the next call still needs it. */
  static final PrintStream out =
      new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out))) {
        @Override
        public void close() {
          flush();
        }
      };

  static URLClassLoader loader;
  static long start;

  /** The one argument names the class that has the program's main. */
  public static void main(String[] arguments) throws Exception {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
    reply("ready", 0, "");
    for (String request; (request = requests.readLine()) != null; ) {
      String[] words = request.split(" ");
      if (loader == null || words[1].equals("1")) loadAnew();
      String[] values = Arrays.copyOfRange(words, 2, words.length);
      System.setOut(out);
      try {
        reply("returned", 0, words[0].equals("main") ? runWhole(arguments[0], values[0]) : call(words[0], values));
      } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
        replyWith(wrapper.getCause());
      } catch (OutOfMemoryError error) {
        replyWith(error);
      }
    }
  }

  /** A class loader of its own gives the program new static fields. */
  static void loadAnew() throws Exception {
    if (loader != null) loader.close();
    URL[] folder = {new File(".").toURI().toURL()};
    loader = new URLClassLoader(folder, ClassLoader.getSystemClassLoader().getParent());
  }

  static String runWhole(String className, String input) throws Exception {
    System.setIn(new ByteArrayInputStream(textOf(input).getBytes("UTF-8")));
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    Throwable[] uncaught = {null};
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> uncaught[0] = error);
    for (Method method : loader.loadClass(className).getDeclaredMethods()) {
      if (!method.getName().equals("main")) continue;
      invoke(method, method.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
      break;
    }
    // Contest programs do their work in a thread with a larger stack.
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (!before.contains(thread) && !thread.isDaemon()) thread.join();
    }
    if (uncaught[0] != null) throw new InvocationTargetException(uncaught[0]);
    return "";
  }

  /** The target is "class:method:parameter,parameter". */
  static String call(String target, String[] values) throws Exception {
    System.setIn(new ByteArrayInputStream(new byte[0]));
    String[] parts = target.split(":");
    for (Method method : loader.loadClass(parts[0]).getDeclaredMethods()) {
      if (!method.getName().equals(parts[1]) || method.isBridge()) continue;
      List<String> names = new ArrayList<>();
      for (Parameter parameter : method.getParameters()) names.add(parameter.getName());
      if (!String.join(",", names).equals(parts[2])) continue;
      Object[] arguments = new Object[values.length];
      for (int i = 0; i < values.length; i++) {
        arguments[i] = argumentOf(values[i], method.getParameters()[i]);
      }
      if (Arrays.asList(arguments).contains(null)) continue;
      Object value = invoke(method, arguments);
      if (method.getReturnType() == void.class) return "";
      String inBrackets = Arrays.deepToString(new Object[] {value});
      return inBrackets.substring(1, inBrackets.length() - 1);
    }
    throw new NoSuchMethodException(target);
  }

  static Object invoke(Method method, Object[] arguments) throws Exception {
    start = System.nanoTime();
    method.setAccessible(true);
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    return method.invoke(isStatic ? null : create(method.getDeclaringClass()), arguments);
  }

  static Object create(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
  }

  /** Null if the parameter takes another kind of value, as an overload's may. */
  @SuppressWarnings("unchecked")
  static Object argumentOf(String word, Parameter parameter) throws Exception {
    Class<?> type = parameter.getType();
    if (word.startsWith("n")) return numberOf(word.substring(1), type);
    if (word.startsWith("t")) {
      return type == char[].class ? textOf(word).toCharArray() : type == String.class ? textOf(word) : null;
    }
    String[] items = itemsOf(word);
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), items.length);
      for (int i = 0; i < items.length; i++) Array.set(array, i, numberOf(items[i], type.getComponentType()));
      return array;
    }
    if (!Collection.class.isAssignableFrom(type)) return null;
    Type element = ((ParameterizedType) parameter.getParameterizedType()).getActualTypeArguments()[0];
    Collection<Object> list =
        type.isInterface() ? new ArrayList<>() : (Collection<Object>) type.getConstructor().newInstance();
    for (String item : items) list.add(numberOf(item, element));
    return list;
  }

  static Object numberOf(String digits, Type type) {
    long value = Long.parseLong(digits);
    if (type == int.class || type == Integer.class) return (int) value;
    if (type == long.class || type == Long.class) return value;
    if (type == double.class || type == Double.class) return (double) value;
    if (type == float.class) return (float) value;
    if (type == short.class) return (short) value;
    return null;
  }

  static String[] itemsOf(String word) {
    return word.length() == 1 ? new String[0] : word.substring(1).split(",");
  }

  static String textOf(String word) {
    StringBuilder text = new StringBuilder();
    for (String item : itemsOf(word)) text.appendCodePoint(Integer.parseInt(item));
    return text.toString();
  }

  static void replyWith(Throwable error) throws Exception {
    // What the program holds may be all the memory that there is.
    loadAnew();
    int line = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      if (line == 0 && "Program.java".equals(frame.getFileName())) line = frame.getLineNumber();
    }
    String kind = "raised";
    if (error instanceof StackOverflowError) kind = "tooDeep";
    if (error instanceof OutOfMemoryError) kind = "outOfMemory";
    reply(kind, line, error.toString().replaceFirst("^java\\.\\w+\\.", ""));
  }

  static void reply(String kind, int line, String text) {
    double milliseconds = (System.nanoTime() - start) / 1e6;
    out.print("\036coin-line ");
    out.print(String.join(" ", kind, String.valueOf(line), String.valueOf(milliseconds), text.replace('\n', ' ')));
    out.print('\n');
    out.flush();
  }
}
