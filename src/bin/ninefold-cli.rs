//! The command line.

fn main() -> std::process::ExitCode {
    ninefold::internal::run_cli()
}
