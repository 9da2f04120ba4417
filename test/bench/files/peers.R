# Rscript peers.R RUNS: times R on the tasks given on standard input, one JSON line each.

# Numbers count by their size, dates by their days since 1970, and texts by their length.
digest <- function(table) sum(vapply(table, function(column) {
  sizes <- if (is.character(column)) nchar(column) else if (is.numeric(column)) abs(column) else as.numeric(as.Date(column))
  sum(sizes, na.rm = TRUE)
}, 0))

read_csv <- function(stem, kind) {
  classes <- if (kind == "wide") "numeric" else c("numeric", "numeric", "character", "Date", "numeric")
  read.csv(paste0(stem, ".csv"), colClasses = classes, check.names = FALSE)
}

TASKS <- list(
  `xlsx import` = function(table, stem) readxl::read_xlsx(paste0(stem, "-r.xlsx")),
  `xlsx export` = function(table, stem) writexl::write_xlsx(table, paste0(stem, "-r.xlsx")),
  # Uncompressed, as a project is. R's default is many times slower.
  `project save` = function(table, stem) saveRDS(table, paste0(stem, ".rds"), compress = FALSE),
  `project open` = function(table, stem) readRDS(paste0(stem, ".rds"))
)

tables <- list()
input <- file("stdin", "r")
while (length(line <- readLines(input, 1))) {
  request <- jsonlite::fromJSON(line)
  stem <- request[2]
  kind <- request[3]
  if (is.null(tables[[kind]])) tables[[kind]] <- read_csv(stem, kind)
  times <- c()
  while (length(times) < as.integer(commandArgs(TRUE)) && sum(times) < 1) {
    start <- Sys.time()
    result <- TASKS[[request[1]]](tables[[kind]], stem)
    times <- c(times, as.numeric(Sys.time() - start, units = "secs"))
  }
  answer <- list(seconds = min(times), digest = digest(if (is.data.frame(result)) result else tables[[kind]]))
  cat(jsonlite::toJSON(answer, auto_unbox = TRUE, digits = NA), "\n")
  flush(stdout())
}
