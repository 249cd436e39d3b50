// Calls a student's C# on request. compiled-runner.ts describes the requests and the replies.
// Inside a namespace, these usings come before any class of the program's with the same name.
namespace CoinLine {
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;

static class Harness {
  const BindingFlags AnyMember = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static |
                                 BindingFlags.Instance | BindingFlags.DeclaredOnly;
  const int StackBytes = 32 << 20;

  static readonly Stopwatch watch = new Stopwatch();
  static readonly TextWriter output = Console.Out;

  /// With an argument it runs the program's own Main.
  static void Main(string[] arguments) {
    CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
    new Thread(() => {
      try {
        if (arguments.Length > 0) RunWhole();
        else Serve();
      } catch (TargetInvocationException wrapper) {
        ReplyWith(wrapper.GetBaseException());
      }
    }, StackBytes).Start();
  }

  static IEnumerable<MethodInfo> Methods() {
    return typeof(Harness).Assembly.GetTypes()
        .Where(type => type != typeof(Harness))
        .SelectMany(type => type.GetMethods(AnyMember));
  }

  static void RunWhole() {
    MethodInfo main = Methods().First(method => method.Name == "Main");
    main.Invoke(null, main.GetParameters().Select(_ => (object)new string[0]).ToArray());
  }

  static void Serve() {
    TextReader requests = Console.In;
    Console.SetIn(TextReader.Null);
    Reply("ready", 0, "");
    for (string request; (request = requests.ReadLine()) != null;) {
      string[] words = request.Split(' ');
      Reply("returned", 0, Call(words[0], words.Skip(2).ToArray()));
    }
  }

  static string TargetOf(MethodInfo method) {
    string names = string.Join(",", method.GetParameters().Select(parameter => parameter.Name));
    return method.DeclaringType.FullName.Replace('+', '.') + ":" + method.Name + ":" + names;
  }

  static string Call(string target, string[] values) {
    foreach (MethodInfo method in Methods().Where(method => TargetOf(method) == target)) {
      object[] arguments = method.GetParameters()
          .Select((it, i) => i < values.Length ? ArgumentOf(values[i], it.ParameterType) : Type.Missing)
          .ToArray();
      if (arguments.Contains(null)) continue;
      watch.Restart();
      object owner = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
      object value = method.Invoke(owner, arguments);
      return method.ReturnType == typeof(void) ? "" : Show(value);
    }
    throw new MissingMethodException(target);
  }

  /// Null if the parameter takes another kind of value, as an overload's may.
  static object ArgumentOf(string word, Type type) {
    long[] items = word.Substring(1).Split(new[] {','}, StringSplitOptions.RemoveEmptyEntries)
        .Select(long.Parse).ToArray();
    if (word[0] == 'n') return type.IsPrimitive ? Convert.ChangeType(items[0], type) : null;
    if (word[0] == 't') {
      string text = string.Concat(items.Select(item => char.ConvertFromUtf32((int)item)));
      return type == typeof(char[]) ? (object)text.ToCharArray() : type == typeof(string) ? text : null;
    }
    Type element = type.IsArray ? type.GetElementType() : type.GetGenericArguments().FirstOrDefault();
    if (element == null) return null;
    Array array = Array.CreateInstance(element, items.Length);
    for (int i = 0; i < items.Length; i++) array.SetValue(Convert.ChangeType(items[i], element), i);
    return type.IsArray ? array : Activator.CreateInstance(typeof(List<>).MakeGenericType(element), new object[] {array});
  }

  static string Show(object value) {
    if (value is string || !(value is IEnumerable)) return (value ?? "null").ToString();
    return "[" + string.Join(", ", ((IEnumerable)value).Cast<object>().Select(Show)) + "]";
  }

  static void ReplyWith(Exception error) {
    int line = (new StackTrace(error, true).GetFrames() ?? new StackFrame[0])
        .Where(frame => (frame.GetFileName() ?? "").EndsWith("Program.cs"))
        .Select(frame => frame.GetFileLineNumber()).FirstOrDefault();
    string kind = "raised";
    if (error is StackOverflowException) kind = "tooDeep";
    if (error is OutOfMemoryException) kind = "outOfMemory";
    Reply(kind, line, error.GetType().Name + ": " + error.Message);
  }

  static void Reply(string kind, int line, string text) {
    Console.Out.Flush();
    output.Write("\u001ecoin-line {0} {1} {2} {3}\n", kind, line, watch.Elapsed.TotalMilliseconds,
                 text.Replace('\n', ' '));
    output.Flush();
  }
}
}
